// Marks whole lines, such as the one that caused the event on screen.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** Its value has a line's number, or none, for each CSS class. */
export const setMarkedLines = StateEffect.define();

class GutterClass extends GutterMarker {
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

/** A field with a mark for each line that `setMarkedLines` names. The marks move with their lines. */
function marks(markFor, provide) {
  return StateField.define({
    create: () => Decoration.none,
    update(ranges, { changes, effects, newDoc }) {
      const lines = effects.findLast((effect) => effect.is(setMarkedLines))?.value;
      if (!lines) return ranges.map(changes);
      const marked = Object.entries(lines).filter(([, number]) => number >= 1 && number <= newDoc.lines);
      return Decoration.set(marked.map(([name, number]) => markFor(name).range(newDoc.line(number).from)), true);
    },
    provide: (field) => provide.from(field),
  });
}

export const markedLines = [
  marks((name) => Decoration.line({ class: name }), EditorView.decorations),
  marks((name) => new GutterClass(name), gutterLineClass),
];
