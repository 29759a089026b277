// The functions of a wasm file with their names and sizes. wasm-opt takes minutes to list them.
const [CODE_SECTION, FUNCTION_NAMES] = [10, 1];

class Reader {
  constructor(bytes) {
    this.rest = bytes;
  }

  take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** LEB128. */
  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized() {
    return this.take(this.number());
  }

  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  section(id) {
    while (this.number() !== id) this.sized();
    return new Reader(this.sized());
  }
}

export function functions(wasm) {
  const module = new WebAssembly.Module(wasm);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const named = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0])).section(FUNCTION_NAMES);
  const names = new Map(named.list((entry) => [entry.number(), entry.sized().toString()]));
  const sizes = new Reader(wasm.subarray(8)).section(CODE_SECTION).list((body) => body.sized().length);
  return sizes.map((size, index) => ({ name: names.get(imported + index) ?? "unnamed", size }));
}
