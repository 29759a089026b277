// The Export dialog, and the code that the inspector shows.
import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./app.js";

const codeIn = (place) => place.getByRole("region", { name: "Code" });

test("the dialog shows, copies and downloads a program", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.visit("example/acks");
  await app.menu("Export");
  const dialog = page.getByRole("dialog");
  await expect(codeIn(dialog)).toContainText("import pika");
  await app.button("careful.py").click();
  await expect(codeIn(dialog)).toContainText('channel.basic_consume("manual", on_message)');
  expect((await app.download("Download")).name).toBe("careful.py");
  await app.button("All in one").click();
  await expect(dialog.getByRole("listitem").first()).toContainText('kill "careless"');
  await app.button("Java").click();
  await expect(codeIn(dialog).locator(".code-keyword").first()).toHaveText("import");
  const shown = await codeIn(dialog).textContent();
  expect(shown).toContain('channel.queueBind("manual", "jobs", "");');

  await dialog.getByRole("button", { name: "Copy" }).click();
  await expect(dialog.getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shown);
  const download = page.waitForEvent("download");
  await app.button("Download").click();
  expect((await download).suggestedFilename()).toMatch(/\.java$/);
  expect(readFileSync(await (await download).path(), "utf8")).toBe(shown);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
});

test("a long export is cut short on the page, but not in the file", async ({ app, page }) => {
  await app.visit("sandbox");
  const queues = Array.from({ length: 250 }, (_, index) => `[[queue]]\nname = "<b>${index}</b>"\n`);
  await app.open("many.toml", queues.join(""));
  await expect(app.node("queue <b>0</b>")).toBeAttached();
  await app.menu("Export");
  await app.button("Definitions").click();
  await expect(codeIn(page)).toContainText('"name": "<b>0</b>"');
  await expect(page.getByText("more lines are not shown")).toBeVisible();
  const download = page.waitForEvent("download");
  await app.button("Download").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).queues).toHaveLength(250);
});

test("the inspector's lines follow an edit, and stay open for the next node", async ({ app }) => {
  await app.visit("example/fair-dispatch");
  await app.select("consumer worker-1");
  await expect(codeIn(app.inspector)).toHaveCount(0);
  await app.inspector.getByText("More…").click();
  await app.inspector.getByText("Code", { exact: true }).click();
  await expect(codeIn(app.inspector)).toContainText("basic_qos(prefetch_count=1)");
  await app.field("Programming language").selectOption("JavaScript");
  await app.fill("Prefetch", "7");
  await expect(codeIn(app.inspector)).toContainText("channel.prefetch(7)");
  await app.select("queue jobs");
  await app.inspector.getByText("More…").click();
  await expect(codeIn(app.inspector)).toHaveText('await channel.assertQueue("jobs", { durable: true });');
});
