// Node's `util`. The package of that name formats as Node 8 did.
import { promisify as oldPromisify } from "util/util.js";

export { callbackify, deprecate, inherits, types } from "util/util.js";
export { format, formatWithOptions, inspect, stripVTControlCharacters } from "node-inspect-extracted";
export const { TextDecoder, TextEncoder } = globalThis;

export const promisify = (original) => original?.[promisify.custom] ?? oldPromisify(original);
promisify.custom = Symbol.for("nodejs.util.promisify.custom");
