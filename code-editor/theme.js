// The editor's look. Its colours are those of `styles/theme.css`, so it is light or dark with the page.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.7", scrollbarWidth: "thin" },
  ".cm-content": { padding: "12px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 12px 0 6px" },
  ".cm-gutters": { border: "0", background: "var(--card)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "38px", padding: "0 8px" },
  ".cm-placeholder": { textIndent: "0", color: "var(--soft)", fontFamily: "var(--font)", unicodeBidi: "plaintext" },
  ".cm-specialChar": { color: "var(--bad)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--line)" },
  ".event-line": { background: "var(--accent-wash)" },
  ".error-line": { background: "var(--bad-wash)" },
  ".cm-gutterElement.event-line": { color: "var(--accent)", fontWeight: "700" },
  ".cm-gutterElement.error-line": { boxShadow: "inset 3px 0 var(--bad)", color: "var(--bad)", fontWeight: "700" },
});

/** The same colours as in the page's listings. */
const tokens = HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)" },
  { tag: [tags.string, tags.regexp], color: "var(--key-1)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--key-3)" },
  { tag: tags.keyword, color: "var(--key-2)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--key-0)" },
]);

export const theme = [frame, syntaxHighlighting(tokens)];
