// The sizes that a worker keeps to, and that the supervisor checks.

export const WRITE_BYTES = 64 << 10;
/** In UTF-16 units. The console cuts a text a little earlier, and marks the cut. */
export const TEXT_LENGTH = 4096;
