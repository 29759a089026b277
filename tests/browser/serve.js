// The `serve` fixture: a `hopscope serve` on free ports, and real clients' programs to run against it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { test as base, expect } from "./app.js";

const BINARY = "target/debug/hopscope";
const PROGRAMS = "tests/browser/programs";

class Program {
  /** What it has printed so far. */
  lines = [];

  constructor(command, ...args) {
    this.child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
    this.ended = once(this.child, "exit");
    createInterface(this.child.stdout).on("line", (line) => this.lines.push(line));
  }

  /** Waits for a line that matches, and returns the match. */
  async printed(pattern) {
    await expect.poll(() => this.lines.join("\n")).toMatch(pattern);
    return this.lines.join("\n").match(pattern)[0];
  }

  type(...lines) {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  async stop() {
    this.child.kill();
    await this.ended;
  }
}

class Serve {
  programs = [];

  run(command, ...args) {
    this.programs.push(new Program(command, ...args));
    return this.programs.at(-1);
  }

  /** After the first start, the page keeps its port. */
  async start() {
    this.server = this.run(BINARY, "serve", "--page", "dist", "--port", "0", "--http-port", this.page ? new URL(this.page).port : "0");
    this.amqp = await this.server.printed(/amqp:\/\/\S+/);
    this.page = await this.server.printed(/http:\/\/\S+/);
  }

  /** "shop", in pika. It publishes each line that is typed. */
  publisher() {
    return this.#client("python3", "-Wignore::DeprecationWarning", `${PROGRAMS}/publish.py`);
  }

  /** "warehouse", in amqplib. It prints each message. */
  consumer() {
    return this.#client(process.execPath, `${PROGRAMS}/consume.js`);
  }

  async #client(...command) {
    const program = this.run(...command, this.amqp);
    await program.printed(/ready/);
    return program;
  }
}

export const test = base.extend({
  serve: async ({ page }, use) => {
    const serve = new Serve();
    try {
      await serve.start();
      await use(serve);
      // A page that outlives its server logs its failed polls.
      await page.close();
    } finally {
      for (const program of serve.programs.reverse()) await program.stop();
    }
  },
});

export { expect };
