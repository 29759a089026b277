// Cuts what a program prints into lines, and thins out a flood.
import { TEXT_LENGTH } from "../limits.js";

/** So many lines of a turn are all reported. */
const LINES_IN_FULL = 10_000;
/** After those, the last few lines are reported now and then, and at the end of the turn. */
const LAST_LINES = 20;
const LAST_LINES_EVERY_MS = 250;

/** Colours and the like, and the first half of a Windows line break. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;]*[A-Za-z]|\r$/g;

/** A language may put the simulation's clock in its place. */
const realNow = performance.now.bind(performance);

/** @param {(output: object) => void} report */
export function createPrinter(report) {
  /** The line that has no end yet, of standard output and of standard error. */
  const unfinished = new Map();
  let printed = 0;
  let lastLines = [];
  let skipped = 0;
  let reportedAt = 0;

  function reportLastLines() {
    if (skipped) report({ skipped: { lines: skipped } });
    lastLines.forEach((print) => report({ print }));
    [lastLines, skipped, reportedAt] = [[], 0, realNow()];
  }

  function lineOf(line) {
    if (typeof line !== "function") return line;
    return printed < LINES_IN_FULL ? line() : undefined;
  }

  function finish(isError) {
    const print = unfinished.get(isError);
    print.text = print.text.replace(TERMINAL_CODES, "");
    unfinished.delete(isError);
    if (++printed <= LINES_IN_FULL) return report({ print });
    if (lastLines.push(print) > LAST_LINES) {
      lastLines.shift();
      skipped += 1;
    }
    if (realNow() - reportedAt > LAST_LINES_EVERY_MS) reportLastLines();
  }

  return {
    /**
     * @param {string} text Any part of the stream, with its line breaks.
     * @param {boolean} isError
     * @param {number | (() => number | undefined)} [line] A function is not called during a flood, so it may be slow.
     */
    print(text, isError, line) {
      for (let from = 0; from < text.length; ) {
        const lineBreak = text.indexOf("\n", from);
        const to = lineBreak < 0 ? text.length : lineBreak;
        const begun = unfinished.get(isError) ?? { text: "", is_error: isError, line: lineOf(line) };
        begun.text += text.slice(from, Math.min(to, from + TEXT_LENGTH - begun.text.length));
        unfinished.set(isError, begun);
        if (lineBreak >= 0) finish(isError);
        from = to + 1;
      }
    },
    /** Reports all that is held back. */
    flush() {
      [...unfinished.keys()].forEach(finish);
      reportLastLines();
      printed = 0;
    },
  };
}
