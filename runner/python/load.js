// Starts Pyodide from files in memory.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

/** @param {Record<string, Blob>} assets */
export async function loadPython(assets) {
  const { default: createPyodideModule } = await import(URL.createObjectURL(assets["pyodide.asm.mjs"]));
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  const { promise: failure, reject } = Promise.withResolvers();
  // Pyodide takes its files only from `fetch`, and waits for ever if its module does not start.
  self.fetch = async (url) => new Response(assets[url.pathname.slice(1)], { headers: { "content-type": "application/wasm" } });
  WebAssembly.instantiateStreaming = (...values) => instantiateStreaming(...values).catch(reject);
  const options = { indexURL: "file:///", lockFileContents: { info, packages: {} }, createPyodideModule };
  try {
    return await Promise.race([loadPyodide(options), failure]);
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
