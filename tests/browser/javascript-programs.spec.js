// JavaScript programs behave as in Node, on the simulation's clock.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { expect, test } from "./runner.js";

const LIKE_NODE = {
  "a CommonJS program": {
    "main.cjs": `#!/usr/bin/env node
      const { basename } = require("node:path");
      const { EventEmitter, once } = require("events");
      const { promisify } = require("util");
      const other = require("./other.cjs");
      setImmediate(() => setImmediate(console.log, "second immediate"));
      Promise.resolve().then(() => process.nextTick(console.log, "late tick")).then(() => console.log("promise"));
      process.nextTick(console.log, "tick");
      console.log("%s=%d", "n", 4, { map: new Map([[1, Buffer.from("hi")]]), list: [null, 2n] }, other, require.main === module);
      console.log(basename(process.argv[1]), process.argv.slice(2), require("crypto").randomUUID().length);
      process.stdout.write("two ");
      process.stdout.write("parts\\n");
      setTimeout(() => console.log("never"), 1e6).unref();
      clearTimeout(Number(setTimeout(() => console.log("never"), 1)));
      const emitter = new EventEmitter();
      once(emitter, "done").then(console.log);
      process.once("beforeExit", () => promisify(setTimeout)(2, "slept").then((value) => emitter.emit("done", value)));
      process.on("unhandledRejection", (reason) => console.log("rejected", reason));
      process.on("exit", (code) => console.log("exit", code));
      Promise.reject(5);
      process.exitCode = 3;`,
    "other.cjs": `module.exports = { name: "other" };`,
  },
  "an ES module": {
    "main.mjs": `import { setTimeout as sleep } from "node:timers/promises"
      import greet, { count, increase, renamed, first } from "./counter.mjs"
      import * as plain from "./plain.cjs"
      increase()
      console.log(greet(), count, renamed, first, plain.default, await sleep(1, "slept"), typeof this)
      await sleep(1e6, 0, { signal: AbortSignal.timeout(1) }).catch((error) => console.log(error.name))
      console.log((await import("./counter.mjs")).count)
      try { process.exit(4) } finally { console.log("never") }`,
    "counter.mjs": `export let count = await Promise.resolve(1), [first] = ["first"];
      export function increase() { count++ }
      export default () => "hello"
      export { value as renamed } from "./plain.cjs"`,
    "plain.cjs": `exports.value = 5;`,
  },
};

for (const [name, files] of Object.entries(LIKE_NODE)) {
  test(`${name} prints and exits as in Node`, async ({ runner, folder }) => {
    for (const [file, source] of Object.entries(files)) writeFileSync(`${folder}/${file}`, source);
    const words = ["a b", "#"];
    const node = spawnSync(process.execPath, [Object.keys(files)[0], ...words], { cwd: folder, encoding: "utf8", env: {} });
    expect(node.stderr).toBe("");
    const { printed, code } = await runner.run(files, words);
    expect({ printed, code }).toEqual({ printed: node.stdout.trimEnd().split("\n"), code: node.status });
  });
}

test("timers, dates and blocking are on the simulation's clock", async ({ runner }) => {
  const { all } = await runner.run(`await new Promise((resolve) => setTimeout(resolve, 30 * 60_000));
    console.log(new Date().toISOString(), performance.now());
    for (const end = Date.now() + 5000; Date.now() < end; );
    console.log("busy");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    console.log("blocked");
    let isDone;
    setTimeout(() => (isDone = true), 3);
    while (!isDone) await new Promise(setImmediate);
    console.log("polled");`);
  expect(all("print").map(({ text, line, now }) => [text, line, Math.round(now)])).toEqual([
    ["2030-01-01T00:30:00.000Z 1800000", 2, 1_800_000],
    ["busy", 4, 1_805_000],
    ["blocked", 6, 1_806_000],
    ["polled", 10, 1_806_003],
  ]);
});

test("an error names its file and line, and ends the process", async ({ runner }) => {
  for (const [source, text, line, file = "main.js"] of [
    [`import "amqplib";\n\nf(;`, "SyntaxError: Unexpected token", 3],
    [`\nimport express from "express";`, "Cannot find module 'express'", 2],
    [`async function f() {\n  await 1;\n  null.x;\n}\nf();\nsetTimeout(console.log, 0, "never");`, "TypeError", 3],
    [`setTimeout(() => {\n  throw "text";\n});`, "Uncaught 'text'", 2],
    [`const amqp = require("amqplib");\namqp.connect("amqp://localhost");`, "ECONNREFUSED", 2, null],
    [`require("./other");`, "ReferenceError: missing is not defined", 4, "other.js"],
  ]) {
    const { error, code, printed } = await runner.run({ "main.js": source, "other.js": "\n\n\nmissing();" });
    expect({ file: error.file ?? null, line: error.line, code, printed }, source).toEqual({ file, line, code: 1, printed: [] });
    expect(error.text).toContain(text);
    expect(error.text).not.toContain("node:internal");
  }
});
