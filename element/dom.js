// Small helpers for building the widget. Strings are always inserted as text, never as markup.

export function html(tag, attributes = {}, ...children) {
  const element = ["svg", "path", "rect"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function icon(path) {
  return html("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, html("path", { d: path }));
}

/** Calls `show` only with a value that differs from the last. */
export function whenChanged(show) {
  let shown;
  return (value) => {
    const key = typeof value === "string" ? value : JSON.stringify(value);
    if (key !== shown) show(value);
    shown = key;
  };
}

const sheets = new Map();

/** A cached constructed style sheet. A strict Content-Security-Policy forbids style elements, but allows these. */
export function styleSheet(css) {
  if (!sheets.has(css)) sheets.set(css, new CSSStyleSheet()).get(css).replaceSync(css);
  return sheets.get(css);
}
