// Someone else's page with widgets in it, on another origin than the widget's files.
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { test as base, expect } from "./app.js";

class Host {
  /** By path: the host's own pages and files. */
  files = new Map();
  requests = [];
  /** What the policy's `script-src` allows besides. */
  moreScriptSources = "";

  constructor(page, serve) {
    Object.assign(this, { page, serve });
    page.on("request", (request) => this.requests.push(request.url()));
  }

  /** Under the strictest policy that the widget promises to work with. */
  async show(body) {
    if (!this.origin) {
      const built = sirv("dist", { dev: true, setHeaders: (response) => response.setHeader("access-control-allow-origin", "*") });
      this.site = await this.serve(built);
      this.origin = await this.serve((request, response) => {
        const file = this.files.get(request.url);
        response.writeHead(file === undefined && request.url !== "/favicon.ico" ? 404 : 200, {
          "content-type": request.url === "/" ? "text/html; charset=utf-8" : "text/plain",
          "content-security-policy": `default-src 'self' ${this.site}; script-src ${this.site} 'wasm-unsafe-eval'${this.moreScriptSources}`,
        });
        response.end(file);
      });
    }
    const script = `<script type="module" src="${this.site}/hopscope.js"></script>`;
    this.files.set("/", `<!doctype html><html lang="en"><title>Host</title>${script}<main><h1>Host</h1>${body}</main>`);
    await this.page.goto(this.origin);
    await this.page.evaluate(() => Promise.allSettled([...document.querySelectorAll("hopscope-sim")].map((it) => it.ready)));
    return this.page.locator("hopscope-sim");
  }
}

export const test = base.extend({
  /** Serves a handler or a folder on a free port, and gives its origin. */
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (what) => {
      const server = createServer(typeof what === "string" ? sirv(what, { dev: true }) : what);
      servers.push(server);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    servers.forEach((server) => server.close().closeAllConnections());
  },
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hopscope-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  host: async ({ app, serve }, use) => use(new Host(app.page, serve)),
});

export const inline = (text) => `<script type="application/toml">${text}</script>`;
export const snapshot = (widget) => widget.evaluate((it) => it.snapshot());
export const button = (widget, name) => widget.getByRole("button", { name, exact: true });

export async function set(widget, name, value) {
  await widget.evaluate((it, [name, value]) => {
    if (value === null) it.removeAttribute(name);
    else it.setAttribute(name, value);
    return it.ready;
  }, [name, value]);
}

export { expect };
