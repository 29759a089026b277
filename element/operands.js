// Sorts the operands in a wasm file's code by their kind, and puts them back. Like next to like
// compresses about 7% better. scripts/split-operands.js splits the lean engine, and downloads.js joins it.
//
// A split file begins with where the code starts and where each stream ends, as 32-bit numbers. The
// wasm follows, with the streams one after the other in place of its code.

/** The first stream has the opcodes, and all that has no stream of its own. */
const [OPCODES, CONSTANTS, LOCALS, OFFSETS, BRANCHES] = [0, 1, 2, 3, 4];
const STREAM_COUNT = 5;
const HEADER_BYTES = 4 * (1 + STREAM_COUNT);
const CODE_SECTION = 10;

/** For each opcode, the streams of the LEB128 numbers that follow it. */
const OPERANDS = Array.from({ length: 256 }, (_, opcode) => {
  if (opcode === 0x41 || opcode === 0x42) return [CONSTANTS];
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCALS];
  if (opcode >= 0x28 && opcode <= 0x3e) return [OPCODES, OFFSETS];
  if (opcode === 0x0c || opcode === 0x0d) return [BRANCHES];
  // Blocks, calls, globals, and the prefix of further opcodes.
  return [0x02, 0x03, 0x04, 0x10, 0x23, 0x24, 0xfc].includes(opcode) ? [OPCODES] : [];
});

/**
 * Calls `move` with the stream and the index of each byte of the code. It must return that byte.
 * Some bytes are mistaken for opcodes. That does no harm, as both directions mistake the same ones.
 */
function walk(start, end, move) {
  for (let at = start; at < end; ) {
    const streams = OPERANDS[move(OPCODES, at++)];
    for (let index = 0; index < streams.length; index++) {
      for (let byte = 0x80; byte & 0x80 && at < end; ) byte = move(streams[index], at++);
    }
  }
}

/** Where the code section's contents start and end. */
function findCode(wasm) {
  for (let at = 8; at < wasm.length; ) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) size += ((byte = wasm[at++]) & 0x7f) << shift;
    if (id === CODE_SECTION) return [at, at + size];
    at += size;
  }
  throw new Error("the wasm file has no code");
}

export function split(wasm) {
  const [start, end] = findCode(wasm);
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  walk(start, end, (stream, at) => {
    streams[stream].push(wasm[at]);
    return wasm[at];
  });
  const file = new Uint8Array(HEADER_BYTES + wasm.length);
  const header = [start];
  file.set(wasm, HEADER_BYTES);
  for (const stream of streams) {
    file.set(stream, HEADER_BYTES + header.at(-1));
    header.push(header.at(-1) + stream.length);
  }
  header.forEach((place, index) => new DataView(file.buffer).setUint32(4 * index, place, true));
  return file;
}

/** The wasm in this ArrayBuffer. One that was not split, and so begins with `\0asm`, is returned as it is. */
export function join(file) {
  const header = new DataView(file);
  if (header.getUint32(0) === 0x0061736d) return new Uint8Array(file);
  const next = Array.from({ length: 1 + STREAM_COUNT }, (_, index) => header.getUint32(4 * index, true));
  const sorted = new Uint8Array(file, HEADER_BYTES);
  const wasm = sorted.slice();
  walk(next[0], next[STREAM_COUNT], (stream, at) => (wasm[at] = sorted[next[stream]++]));
  return wasm;
}
