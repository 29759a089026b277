// Node's `console`.
import { format, inspect } from "node-inspect-extracted";

import * as clock from "../clock.js";
import { print } from "../output.js";
import { withoutInternalFrames } from "../stack.js";

const counts = new Map();
const starts = new Map();
let indent = "";

function printer(isError) {
  return (...values) => {
    const text = withoutInternalFrames(format(...values));
    print(`${indent ? text.replace(/^/gm, indent) : text}\n`, isError);
  };
}

const [log, error] = [printer(false), printer(true)];

function table(data, wanted) {
  const isObject = (value) => typeof value === "object" && value !== null;
  if (!isObject(data)) return log(data);
  const rows = Object.entries(data).map(([index, row]) => [index, isObject(row) ? row : { Values: row }]);
  const columns = wanted ?? [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const cellsOf = ([index, row]) => [index, ...columns.map((name) => (name in row ? inspect(row[name], { depth: 0, breakLength: Infinity }) : ""))];
  const [head, ...body] = [["(index)", ...columns], ...rows.map(cellsOf)];
  const widths = head.map((name, column) => body.reduce((width, cells) => Math.max(width, cells[column].length), name.length));
  const rule = (left, middle, right) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (cells) => `│ ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" │ ")} │`;
  log([rule("┌", "┬", "┐"), line(head), rule("├", "┼", "┤"), ...body.map(line), rule("└", "┴", "┘")].join("\n"));
}

function timeLog(label = "default", ...values) {
  if (!starts.has(label)) return error(`Warning: No such label '${label}'`);
  const passed = clock.uptime() - starts.get(label);
  log("%s: %s", label, passed < 1000 ? `${Number(passed.toFixed(3))}ms` : `${(passed / 1000).toFixed(3)}s`, ...values);
}

function group(...label) {
  if (label.length) log(...label);
  indent += "  ";
}

export const console = {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  table,
  dir: (value, options) => log(inspect(value, options)),
  trace: (...values) => error(Object.assign(new Error(format(...values)), { name: "Trace" }).stack.replace(/^Error/, "Trace")),
  assert: (isTrue, ...values) => void (isTrue || error(values.length ? `Assertion failed: ${format(...values)}` : "Assertion failed")),
  count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  countReset: (label = "default") => void counts.delete(label),
  time: (label = "default") => void starts.set(label, clock.uptime()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    starts.delete(label);
  },
  group,
  groupCollapsed: group,
  groupEnd: () => void (indent = indent.slice(2)),
  // As when the output is not a terminal.
  clear() {},
};
