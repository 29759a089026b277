// The random numbers of Node's `crypto`.
import { Buffer } from "buffer";

const MOST_AT_ONCE = 65_536;

export const getRandomValues = (array) => crypto.getRandomValues(array);

export function randomBytes(size, callback) {
  const bytes = Buffer.alloc(size);
  for (let from = 0; from < size; from += MOST_AT_ONCE) getRandomValues(bytes.subarray(from, from + MOST_AT_ONCE));
  return callback ? process.nextTick(callback, null, bytes) : bytes;
}

export function randomInt(...bounds) {
  const [least, end] = bounds.length > 1 ? bounds : [0, ...bounds];
  return least + Math.floor((randomBytes(6).readUIntBE(0, 6) / 2 ** 48) * (end - least));
}

/** Chromium has none of its own in a sandbox. */
export function randomUUID() {
  const bytes = randomBytes(16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
