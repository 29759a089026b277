// Saving, opening and autosaving drawings.
import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

const drawOwnWork = async (app) => {
  await app.visit("sandbox");
  await app.add("queue");
  await app.fill("Name", "mine");
};

test("a reload loses nothing, in the sandbox or in an example", async ({ app, page }) => {
  await drawOwnWork(app);
  await app.visit("example/direct");
  await app.add("consumer");
  await page.reload();
  await expect(app.node("consumer consumer-1")).toBeVisible();
  await app.visit("sandbox");
  await expect(app.node("queue mine")).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  await app.visit("example/direct");
  await app.button("Try this").click();
  await app.button("Reset example").click();
  await expect(app.node("consumer consumer-1")).toHaveCount(0);
});

test("an opened file leaves own work in the gallery", async ({ app, page }) => {
  await drawOwnWork(app);
  await app.open("other.toml", '\uFEFFtitle = "Other"\r\n[[queue]]\r\nname = "theirs"\r\n');
  await expect(app.node("queue theirs")).toBeVisible();
  await page.reload();
  await expect(app.node("queue theirs")).toBeVisible();
  await app.visit("examples");
  await page.getByRole("link", { name: "Welcome to Hopscope" }).click();
  await expect(app.node("queue mine")).toBeVisible();
});

test("a saved file opens again by dropping it", async ({ app, page }) => {
  await drawOwnWork(app);
  const text = (await app.download("Save", () => app.menu("Save"))).bytes.toString();
  await app.menu("New");
  await expect(app.node("queue mine")).toHaveCount(0);
  await app.menu("Export");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "saved.toml"));
    return transfer;
  }, text);
  await page.dispatchEvent(".surface", "drop", { dataTransfer });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.node("queue mine")).toBeVisible();
});

test("a broken file names the place and the cause, and the drawing stays", async ({ app, page }) => {
  await drawOwnWork(app);
  await app.open("broken.toml", '[[consumer]]\nname = "c"\nprefech = 1\n');
  await expect(page.getByRole("alert")).toContainText("line 3, column 1: unknown key `prefech`; did you mean `prefetch`?");
  await expect(app.node("queue mine")).toBeVisible();
});

test("definitions open, take a message at any exchange, and leave no secret in storage", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.showEvents();
  await app.open("definitions.json", readFileSync("tests/fixtures/definitions.json"));
  await expect(page.getByRole("status")).toContainText("no queue 'undeclared'");
  await app.button("Dismiss").click();
  await app.menu("Scenario settings");
  await page.getByLabel("Sender").selectOption("to amq.topic in /");
  await page.locator(".send").getByLabel("Routing key").fill("order.eu.paid");
  await app.button("Send").click();
  await app.speedUp();
  await expect(app.log).toContainText("orders sent a copy each to billing and orders");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(/^(?!.*SECRET).*billing/);
});

test("full storage is reported, and the page goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drawOwnWork(app);
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await app.visit("example/direct");
  await app.visit("sandbox");
  await expect(app.node("queue mine")).toBeVisible();
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const question = await asked;
  // Chromium can crash when it is shut with the question still open.
  await question.dismiss();
  expect(question.type()).toBe("beforeunload");
  await app.add("queue");
  await expect(app.node("queue mine")).toBeVisible();
});

test("if the wasm traps, the page says so and offers the drawing back", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => globalThis.blocked()));
  await page.goto("#/sandbox");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("button", { name: "Add queue" }).click();
  // Freeing memory that was never allocated is the one way to make this very module trap.
  await page.evaluate(async () => {
    const { __wbindgen_free: free } = await globalThis.wasmBindings.default();
    setTimeout(() => free(0xfffffff0, 8, 8));
  });
  await expect(page.getByRole("alertdialog")).toContainText("Hopscope has stopped");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your drawing" }).click();
  expect(readFileSync(await (await download).path(), "utf8").match(/\[\[queue\]\]/g)).toHaveLength(4);
});

test("a file of conformance cases lists them, and plays the chosen one", async ({ app, page }) => {
  await drawOwnWork(app);
  await app.open("consuming.json", readFileSync("tests/conformance/cases/consuming.json", "utf8"));
  await expect(page.getByRole("dialog")).toContainText("consuming.json");
  await app.button("a queue is first in, first out").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.node("queue q")).toBeInViewport();
  await expect(app.node("client a")).toBeInViewport();
  await app.rewind();
  await expect(app.node("queue q")).toHaveCount(0);
  await page.reload();
  await expect(app.node("queue mine")).toBeVisible();
});
