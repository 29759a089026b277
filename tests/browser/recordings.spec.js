// A run with external clients, saved as a file and opened again.
import { readFile } from "node:fs/promises";

import { expect, test } from "./app.js";

test("a recording is saved, and plays again with its binary body", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("hello.json", await readFile("tests/fixtures/recording-1.json"));
  await expect(app.node("client pika")).toBeVisible();
  await app.menu("Save");
  const file = await app.download("Save the recording");
  expect(file.name).toBe("hello.recording.json");

  await app.visit("example/direct");
  await app.open(file.name, file.bytes);
  await app.speedUp();
  await expect(app.node("client worker")).toContainText("3 done");
  await expect(app.node("client pika")).toContainText("disconnected");

  await app.select("client worker");
  await expect(app.inspector).toContainText("without a prefetch");
  await expect(app.inspector.getByRole("button", { name: "Delete" })).toHaveCount(0);
  await app.showEvents();
  await app.log.locator("p", { hasText: "a binary message of 4 bytes" }).locator(".number button").click();
  await expect(page.getByRole("region", { name: "body" })).toContainText("89 50 4e 47");
});
