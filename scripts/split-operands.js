// Writes a wasm file to stdout in the form that compresses best. scripts/widget.sh runs it.
import { readFileSync } from "node:fs";

import { join, split } from "../element/operands.js";

const wasm = readFileSync(process.argv[2]);
const file = split(wasm);
if (!wasm.equals(join(file.buffer))) throw new Error("joining the operands does not give the wasm back");
process.stdout.write(file);
