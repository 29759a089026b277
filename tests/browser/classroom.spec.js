// Presenting, and working offline.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

import sirv from "sirv";

import { expect, test } from "./app.js";

test("Present fills the screen, steps by clicker, and hides the outcome", async ({ app, page }) => {
  await app.visit("example/direct");
  await app.rewind();
  const sizes = () => Promise.all([app.log, app.node("queue word-to-pdf")].map(async (part) => (await part.boundingBox()).height));
  const typeSize = () => app.log.evaluate((log) => parseFloat(getComputedStyle(log).fontSize));
  await page.setViewportSize({ width: 1920, height: 1080 });
  const [usualType, [, usualNode]] = [await typeSize(), await sizes()];
  await app.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await typeSize()).toBeGreaterThanOrEqual(2 * usualType);
  await expect.poll(async () => (await sizes())[1]).toBeGreaterThan(1.3 * usualNode);

  await page.keyboard.press("PageDown");
  await expect(app.log).toContainText("uploads published");
  await page.keyboard.press("b");
  await page.keyboard.press("ArrowRight");
  const count = app.node("queue word-to-pdf").getByText("1 ready");
  await expect(count).toBeAttached();
  await expect(count).toBeHidden();
  await expect(page.locator(".sentence")).toBeHidden();
  await app.button("Hide outcome").click();
  await expect(count).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(app.log).not.toContainText("routed");

  await app.button("QR code").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.button("Present")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit is enough to work offline, and a new version replaces the copy", async ({ page }) => {
    const site = mkdtempSync(join(tmpdir(), "hopscope-"));
    cpSync("dist", join(site, "class"), { recursive: true });
    const server = createServer(sirv(site, { dev: true }));
    const open = (port) => new Promise((listening) => server.listen(port, "127.0.0.1", listening));
    const shut = () => new Promise((closed) => server.close(closed).closeAllConnections());
    const copies = () => page.evaluate(async () => ((await navigator.serviceWorker.ready).active.state === "activated" ? caches.keys() : []));
    const rewrite = (file, from, to) => writeFileSync(join(site, "class", file), readFileSync(join(site, "class", file), "utf8").replace(from, to));
    await open(0);
    const { port } = server.address();
    const visit = async (route) => {
      await page.goto("about:blank");
      await page.goto(`http://127.0.0.1:${port}/class/${route}`);
    };
    try {
      await visit("?lang=de#/learn");
      await expect.poll(copies, { timeout: 30_000 }).toHaveLength(1);
      await shut();
      await visit("?lang=de#/lesson/fifo");
      await expect(page.locator(".lesson")).toContainText("catalog");
      await expect(page.locator("html")).toHaveAttribute("lang", "de");

      rewrite("index.html", "<body", '<body data-version="next"');
      rewrite("service-worker.js", /VERSION = ".*"/, 'VERSION = "next"');
      await open(port);
      await visit("?lang=en#/learn");
      await expect.poll(copies, { timeout: 30_000 }).toEqual(["hopscope /class/ next"]);
      await shut();
      await visit("?lang=de#/example/rpc");
      await expect(page.locator("body")).toHaveAttribute("data-version", "next");
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
    } finally {
      await shut();
      rmSync(site, { recursive: true });
    }
  });
});
