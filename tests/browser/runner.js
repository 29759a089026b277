// The `runner` fixture: runs programs through code/runner.js, in an empty page and without a broker.
import { readFileSync } from "node:fs";
import sirv from "sirv";

import { test as base, expect } from "./host.js";

const policyIn = (file) => readFileSync(file, "utf8").match(/`Content-Security-Policy: (.*?)`/)[1];
export const STRICT_POLICY = policyIn("docs/embedding.md");
export const PROGRAMS_POLICY = policyIn("docs/programs.md");

/** Serves dist/, and an empty page at /empty. */
export function siteUnder(policy) {
  const files = sirv("dist", { dev: true });
  return (request, response) => {
    if (policy) response.setHeader("content-security-policy", policy);
    if (!["/empty", "/favicon.ico"].includes(request.url)) return files(request, response);
    response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><title>Empty</title>");
  };
}

/**
 * Runs in the page, and defines `start(files, arguments)` and `run(…)` there. The first file is the program.
 * The clock jumps to each timer at once, and every socket is refused.
 */
export async function installRunner() {
  const { createRunner } = await import("/code/runner.js");
  const processes = [];
  function onReport(id, outputs) {
    const process = processes[id];
    for (const output of outputs) {
      process.outputs.push({ ...output, now: process.now });
      if (output.connect) process.inputs.push({ refused: { socket: output.connect.socket } });
      if (output.ready || output.wait) {
        if (!process.inputs.length) process.now = output.wait?.wake ?? process.now;
        runner.send({ turn: { process: id, now: process.now, epoch: Date.UTC(2030, 0), inputs: process.inputs.splice(0) } });
      }
      if (output.exit || output.unavailable) process.kill();
    }
  }
  const runner = createRunner({ onReport, fetchFile: (name) => fetch(`/code/${name}`) });
  window.start = (sources, words = []) => {
    const files = Object.entries(sources).map(([name, source]) => ({ name, source }));
    const [id, { name }, { promise, resolve }] = [processes.length, files[0], Promise.withResolvers()];
    const kill = () => resolve(runner.send({ kill: { process: id } }));
    processes.push({ now: 0, inputs: [], outputs: [], kill, ended: promise });
    runner.send({ start: { process: id, language: name.endsWith(".py") ? "python" : "javascript", name, arguments: words, files } });
    return processes[id];
  };
  window.run = async (...program) => {
    const process = window.start(...program);
    await process.ended;
    // WebDriver and Playwright both pass one text on much faster than many objects.
    return JSON.stringify(process.outputs);
  };
}

/** What a process has reported. */
export function resultOf(json) {
  const outputs = JSON.parse(json);
  const all = (kind) => outputs.filter((output) => output[kind]).map((output) => ({ ...output[kind], now: output.now }));
  const [[error], [unavailable], [exit]] = [all("error"), all("unavailable"), all("exit")];
  return { all, printed: all("print").map(({ text }) => text), error, unavailable, code: exit?.code };
}

class Runner {
  constructor(page, serve) {
    Object.assign(this, { page, serve });
  }

  /** `null` is no policy at all, which leaves the sandbox to itself. */
  async open(policy = PROGRAMS_POLICY) {
    this.site = await this.serve(siteUnder(policy));
    await this.page.goto(`${this.site}/empty`);
    await this.page.evaluate(installRunner);
  }

  /** Takes the source of main.js, or files by name. */
  async run(files, words) {
    if (!this.site) await this.open();
    const sources = typeof files === "string" ? { "main.js": files } : files;
    return resultOf(await this.page.evaluate((program) => window.run(...program), [sources, words]));
  }
}

export const test = base.extend({ runner: ({ page, serve }, use) => use(new Runner(page, serve)) });

export { expect };
