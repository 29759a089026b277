// Finds the program's lines in stack traces.

/** The program's files, by their names in a stack trace. */
const files = new Map();
let mainFile;

/** scripts/code.js gives the bundle this name. */
const INTERNAL_FRAME = /\n +at (.* \(?)?node:internal:\d+:\d+\)?|\n +at .*\(<anonymous>\)/g;
const FRAME = /[ (@]([^ (@\n]+):(\d+):\d+\)?$/gm;

/** The name for the file's `sourceURL`. The first file is the one that is run. */
export function addFile(name) {
  const label = name.replace(/[^\p{L}\p{N}._-]/gu, "_");
  files.set(label, name);
  mainFile ??= name;
  return label;
}

/** The places in the program's files, innermost first. */
export function* placesIn(stack) {
  for (const [, label, line] of String(stack).matchAll(FRAME)) {
    if (files.has(label)) yield { file: files.get(label), line: Number(line) };
  }
}

/** The line of the running program's own file that has led here, if any. */
export function currentLine() {
  for (const { file, line } of placesIn(new Error().stack)) if (file === mainFile) return line;
}

/** The frames of a minified bundle tell the reader nothing. */
export const withoutInternalFrames = (text) => text.replace(INTERNAL_FRAME, "");

/** Gives Firefox's stack traces the form of Node's, which begin with the message. */
export function install() {
  Error.stackTraceLimit = 30;
  const { get, set } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
  if (!get) return;
  const frameOf = ([, name, place]) => `\n    at ${name ? `${name} (${place})` : place}`;
  Object.defineProperty(Error.prototype, "stack", {
    set,
    get() {
      const frames = [...get.call(this).matchAll(/([\w$]*)[</]*@(.*)/g)].slice(0, Error.stackTraceLimit);
      return Error.prototype.toString.call(this) + frames.map(frameOf).join("");
    },
  });
  Error.captureStackTrace = (target) => {
    const stack = new Error().stack.replace("Error", () => Error.prototype.toString.call(target));
    Object.defineProperty(target, "stack", { value: stack, writable: true, configurable: true });
  };
}
