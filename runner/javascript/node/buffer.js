// Node's `buffer`.
import { kMaxLength } from "buffer";

export { Buffer } from "buffer";
export const constants = { MAX_LENGTH: kMaxLength };
