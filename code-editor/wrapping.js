// Wraps long lines, as the workspace is narrow. The rest of a line is indented further than its start.
import { Decoration, EditorView } from "@codemirror/view";

/** In characters. */
const HANGING = 6;
const DEEPEST = 24;

function indents({ state, viewport }) {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const depth = Math.min(text.search(/[^ ]|$/) + HANGING, DEEPEST);
    // An indent would move the stops of a tab.
    if (!text.includes("\t")) marks.push(Decoration.line({ attributes: { style: `--hanging: ${depth}ch` } }).range(from));
    at = to + 1;
  }
  return Decoration.set(marks);
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.of(indents),
  EditorView.theme({ ".cm-content .cm-line": { paddingLeft: "calc(6px + var(--hanging, 0px))", textIndent: "calc(-1 * var(--hanging, 0px))" } }),
];
