// Imported definitions: the report, sample traffic, search and focus.
import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

const openFixture = async (app, name) => {
  await app.visit("sandbox");
  await app.open(name, readFileSync(`tests/fixtures/${name}`));
};

const manyQueues = (count) => {
  const names = Array.from({ length: count }, (_, index) => `service-${index}`);
  const bind = (name) => ({ source: "amq.topic", destination: name, destination_type: "queue", routing_key: name });
  return JSON.stringify({ queues: names.map((name) => ({ name })), bindings: names.map(bind) });
};

test("what is not simulated is reported and marked, also after a reload", async ({ app, page }) => {
  await openFixture(app, "plugins.json");
  const report = page.getByRole("status").filter({ hasText: "Import report" });
  await expect(report).toContainText("Shovel to-backup");
  await page.reload();
  await page.getByRole("button", { name: /^Report/ }).click();
  await report.getByRole("listitem").filter({ hasText: "to-backup" }).getByRole("button").click();
  await expect(app.node("queue outbox")).toHaveAttribute("aria-pressed", "true");
  await expect(app.node("queue outbox")).toContainText("not simulated");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(/^(?!.*SECRET).*to-backup/);
});

test("sample traffic runs a retry loop", async ({ app }) => {
  await openFixture(app, "retry-loops.json");
  await app.showEvents();
  await app.button("Add sample traffic").click();
  await app.speedUp();
  await expect(app.node("consumer consumer-1")).toContainText("1 done", { timeout: 30_000 });
  await expect(app.log).toContainText("invoices.waiting");
  await expect(app.button("Add sample traffic")).toHaveCount(0);
});

test("one virtual host can be shown alone", async ({ app, page }) => {
  await openFixture(app, "definitions.json");
  await page.getByLabel("Virtual host shown").selectOption("staging");
  await expect(page.locator(".topology .node")).toHaveCount(2);
});

test("a queue among 500 is found, focused on and routed to", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("manyQueues.json", manyQueues(500));
  await page.getByLabel("Search by name").fill("ICE-42");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.node("queue service-420")).toBeInViewport();
  await app.button("Focus").click();
  await expect(page.locator(".topology .node")).toHaveCount(2);
  await app.select("exchange amq.topic");
  await page.locator(".send").getByLabel("Routing key").fill("service-420");
  await app.button("Send").click();
  await expect(app.node("queue service-420")).toContainText("1 ready", { timeout: 15_000 });
  await app.button("Show everything again").click();
  await app.button("Fit").click();
  await expect(page.locator(".topology .node")).toHaveCount(501);
});

test("the navigator bar is hidden for small diagrams", async ({ app, page }) => {
  for (const route of ["sandbox", "example/direct", "example/vhosts"]) {
    await app.visit(route);
    await expect(page.locator(".topology .node").first()).toBeVisible();
    await expect(page.locator(".navigator")).toHaveCount(0);
  }
});

test("a scenario that builds on another file says why it cannot be opened", async ({ app, page }) => {
  await openFixture(app, "on-definitions.toml");
  await expect(page.getByRole("alert")).toContainText("builds on `definitions.json`");
});
