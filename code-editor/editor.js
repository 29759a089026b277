// The entry of dist/code/editor.js: CodeMirror, for the workspace. `src/web/browser/code_editor.rs` calls it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";

import { markedLines, setMarkedLines } from "./marked-lines.js";
import { theme } from "./theme.js";
import { wrapping } from "./wrapping.js";

/** The text is handed in at most this often. The page asks for it before any action that needs it. */
const HAND_IN_MS = 300;

const LANGUAGES = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: [javascriptLanguage, indentUnit.of("  ")],
};

const BASICS = [
  lineNumbers(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  // The page handles Ctrl+Enter and dropped files.
  keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
  EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
  markedLines,
  theme,
  wrapping,
];

const settings = new Compartment();

/** @param {CodeView} code */
const settingsFor = ({ language, label, help, placeholder: hint, isReadOnly }) => [
  EditorState.readOnly.of(isReadOnly),
  LANGUAGES[language],
  placeholder(hint),
  EditorView.contentAttributes.of({ "aria-label": label, "aria-description": help, tabindex: "0" }),
];

/**
 * See `CodeView` in `crates/studio/src/session/workspace/mod.rs`.
 * @typedef {{ name: string, language: "python" | "javascript", source: string, eventLine?: number, errorLine?: number,
 *   isReadOnly: boolean, label: string, help: string, placeholder: string }} CodeView
 */

class Editor {
  #view;
  #onType;
  /** What the page gave last. Its source is the text that the page knows. */
  #code;
  /** For each tab that is not shown: its source, and its cursor, undo history and scroll position. */
  #hidden = new Map();
  /** Set while there is text to hand in. */
  #timer;
  #listener = EditorView.updateListener.of((update) => {
    if (update.docChanged) this.#timer ??= setTimeout(() => this.handIn(), HAND_IN_MS);
  });

  constructor(host, onType) {
    // In a shadow root, CodeMirror adopts its style sheets. In a document it adds a `style`, which a strict policy forbids.
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    root.replaceChildren();
    this.#view = new EditorView({ parent: root, root });
    this.#onType = onType;
    // A paste may change the program's language, and a host page may ask for the scenario.
    for (const name of ["paste", "blur"]) this.#view.contentDOM.addEventListener(name, () => queueMicrotask(() => this.handIn()));
  }

  /** @param {CodeView} code */
  show(code) {
    const before = this.#code;
    // The same text under another name is a program that was renamed.
    if (code.source !== before?.source || (code.name !== before.name && this.#hidden.has(code.name))) this.#open(code);
    this.#code = code;
    const effects = [setMarkedLines.of({ "event-line": code.eventLine, "error-line": code.errorLine })];
    if (["name", "language", "label"].some((key) => code[key] !== before?.[key])) effects.push(settings.reconfigure(settingsFor(code)));
    const newMark = ["errorLine", "eventLine"].find((key) => code[key] && (code[key] !== before?.[key] || code.name !== before.name));
    this.#view.dispatch({ effects });
    if (newMark && !this.#view.hasFocus && !this.#view.dom.matches(":hover")) this.#scrollTo(code[newMark]);
  }

  /** Gives the editor the focus, with the cursor in this line if there is one. */
  focus(number) {
    this.#view.focus();
    if (!number) return;
    const { from, text } = this.#line(number);
    this.#view.dispatch({ selection: { anchor: from + text.length - text.trimStart().length } });
    this.#scrollTo(number);
  }

  /** Reports the text, if it has changed. */
  handIn() {
    if (this.#timer === undefined) return;
    this.#timer = void clearTimeout(this.#timer);
    this.#code = { ...this.#code, source: this.#view.state.doc.toString() };
    this.#onType(this.#code.name, this.#code.source);
  }

  destroy() {
    this.#timer = void clearTimeout(this.#timer);
    this.#view.destroy();
  }

  #open(code) {
    const view = this.#view;
    this.#timer = void clearTimeout(this.#timer);
    const isSameTab = code.name === this.#code?.name;
    const { scrollTop } = view.scrollDOM;
    if (this.#code && !isSameTab) this.#hidden.set(this.#code.name, { source: this.#code.source, state: view.state, scroll: view.scrollSnapshot() });
    const kept = this.#hidden.get(code.name);
    this.#hidden.delete(code.name);
    if (kept?.source === code.source) {
      view.setState(kept.state);
      view.dispatch({ effects: kept.scroll });
    } else {
      view.setState(EditorState.create({ doc: code.source, extensions: [BASICS, this.#listener, settings.of(settingsFor(code))] }));
      view.scrollDOM.scrollTo(0, isSameTab ? scrollTop : 0);
    }
  }

  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /** CodeMirror's own scrolling would also move a page that embeds the app. */
  #scrollTo(number) {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(this.#line(number).from);
    const isInView = top >= scrollDOM.scrollTop && bottom + this.#view.documentPadding.top <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}

/**
 * @param {Element} host
 * @param {(name: string, text: string) => void} onType
 */
export const createEditor = (host, onType) => new Editor(host, onType);
