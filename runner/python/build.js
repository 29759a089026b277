// Makes the files that the Python worker needs: Pyodide's, and one archive with the standard library,
// pika and the stand-ins.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";

import { loadPyodide, version } from "pyodide";

const HERE = "runner/python";
const PYODIDE = "node_modules/pyodide";
const CACHE = "node_modules/.cache/python";
const COPIED = ["pyodide.asm.mjs", "pyodide.asm.wasm"];
const LIBRARY = "python_stdlib.zip";

/** The wheel of the version that the conformance tests use. Returns its path. */
function fetchPika() {
  const [, wanted] = readFileSync("tests/conformance/tools/requirements.txt", "utf8").match(/^pika==(\S+)$/m);
  const wheel = `${CACHE}/pika-${wanted}-py3-none-any.whl`;
  const download = ["download", "--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary", ":all:"];
  if (!existsSync(wheel)) execFileSync("python3", ["-m", "pip", ...download, "--dest", CACHE, `pika==${wanted}`], { stdio: "inherit" });
  return wheel;
}

/** Runs pack.py in Pyodide, as bytecode is for one version of Python. Returns the folder with what that wrote. */
async function pack(wheel) {
  const standIns = readdirSync(`${HERE}/stand_ins`).filter((name) => name.endsWith(".py"));
  const script = readFileSync(`${HERE}/pack.py`, "utf8");
  const inputs = [["pika.whl", readFileSync(wheel)], ...standIns.map((name) => [`stand_ins/${name}`, readFileSync(`${HERE}/stand_ins/${name}`)])];
  const hash = [version, script, ...inputs.flat()].reduce((sum, it) => sum.update(it), createHash("sha256"));
  const folder = `${CACHE}/${hash.digest("hex").slice(0, 16)}`;
  if (existsSync(folder)) return folder;

  const pyodide = await loadPyodide();
  pyodide.FS.mkdir("stand_ins");
  for (const [name, bytes] of inputs) pyodide.FS.writeFile(name, bytes);
  pyodide.registerJsModule("_hopscope", {});
  pyodide.runPython(script);
  mkdirSync(`${folder}.part`, { recursive: true });
  for (const name of [LIBRARY, "pika-licence.txt"]) writeFileSync(`${folder}.part/${name}`, pyodide.FS.readFile(name));
  renameSync(`${folder}.part`, folder);
  return folder;
}

/**
 * @param {string} folder Where the files go.
 * @param {Map<string, string>} licences Gets those of what is not an npm package.
 * @returns {Promise<string[]>} The files' names.
 */
export async function buildPython(folder, licences) {
  const wheel = fetchPika();
  const packed = await pack(wheel);
  for (const name of COPIED) copyFileSync(`${PYODIDE}/${name}`, `${folder}/${name}`);
  copyFileSync(`${packed}/${LIBRARY}`, `${folder}/${LIBRARY}`);

  const { python } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8")).info;
  licences.set(`pika ${wheel.split("-").at(-4)}`, readFileSync(`${packed}/pika-licence.txt`, "utf8"));
  licences.set(
    `Python ${python}, in pyodide`,
    "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n" +
      "PSF-2.0, and the licences of what it includes: https://docs.python.org/3/license.html\n" +
      `The source of Pyodide and of its changes to Python: https://github.com/pyodide/pyodide/tree/${version}`,
  );
  return [...COPIED, LIBRARY];
}
