//! The diagram and its runs as SVG.
