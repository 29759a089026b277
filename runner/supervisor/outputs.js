// Checks what a worker has posted against `Output` in protocol.rs.
import { TEXT_LENGTH, WRITE_BYTES } from "../limits.js";

const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
const optional = (isValid) => (value) => value === undefined || value === null || isValid(value);
const u32 = whole(0, 2 ** 32 - 1);
const line = optional(u32);
const time = optional((value) => Number.isFinite(value) && value >= 0);
const text = (value) => typeof value === "string" && value.length <= TEXT_LENGTH;
// A short view would bring its whole buffer along.
const bytes = (value) => value instanceof Uint8Array && value.buffer.byteLength <= WRITE_BYTES;

const SHAPES = new Map(
  Object.entries({
    ready: {},
    unavailable: { cause: (value) => value === "browser" || value === "crash", detail: text },
    connect: { socket: u32, host: text, port: u32 },
    write: { socket: u32, bytes, line },
    close: { socket: u32 },
    print: { text, is_error: (value) => typeof value === "boolean", line },
    skipped: { lines: whole(1, Number.MAX_SAFE_INTEGER) },
    error: { text, file: optional(text), line },
    wait: { wake: time, due: time, line },
    exit: { code: whole(-(2 ** 31), 2 ** 31 - 1) },
  }).map(([kind, shape]) => [kind, Object.entries(shape)]),
);

/** A copy with only the known fields, or `undefined` if it is no output. */
export function checkedOutput(posted) {
  const kind = posted?.constructor === Object && Object.keys(posted)[0];
  const shape = SHAPES.get(kind);
  if (!shape?.every(([field, isValid]) => isValid(posted[kind]?.[field]))) return undefined;
  return { [kind]: Object.fromEntries(shape.map(([field]) => [field, posted[kind][field]])) };
}

/** Its estimated memory. */
export function bytesOf(output) {
  const [{ bytes, text, host, file }] = Object.values(output);
  return 64 + (bytes?.buffer.byteLength ?? 0) + (text ?? host ?? "").length + (file ?? "").length;
}
