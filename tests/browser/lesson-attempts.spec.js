// A lesson reopens as it was left, after a reload and in a second tab.
import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

const documented = readFileSync("docs/lessons.md", "utf8").split("```toml\n")[1].split("```")[0];
const heading = (page, name) => page.getByRole("heading", { name });

/** The run may end by itself first, and take the button with it. */
async function finish(app) {
  await expect(heading(app.page, "Your task")).toBeVisible();
  await app.button("Skip to the end").evaluateAll((buttons) => buttons[0]?.click());
  await expect(app.page.locator(".goals").getByRole("img", { name: "not yet" })).toHaveCount(0);
  await expect(heading(app.page, "What you saw")).toBeVisible();
}

test("Show me and Reset both survive a reload", async ({ app, page }) => {
  await app.visit("lesson/five-steps");
  await app.button("Show me").click();
  await finish(app);
  await page.reload();
  await finish(app);
  await app.button("Reset").click();
  await page.reload();
  await expect(app.button("It waits in orders")).toBeEnabled();
  await app.visit("learn");
  await expect(page.getByRole("link", { name: "done with “Show me” From publish to ack" })).toBeVisible();
});

test("a lesson from a file keeps its progress, and leaves the sandbox alone", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("mine.toml", documented);
  await app.button("Two").click();
  await page.keyboard.press("q");
  await page.reload();
  await expect(page.getByText("You were right.")).toBeVisible();
  await expect(app.node("queue queue-1")).toBeVisible();
  await app.visit("sandbox");
  await expect(app.node("queue audit")).toBeVisible();
});

test("an edit in a second tab stays in its lesson", async ({ app, page, context }) => {
  await app.visit("lesson/fifo");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator(".node").first().press("q");
  await expect.poll(() => page.evaluate(() => localStorage["hopscope/lesson/fifo"])).toContain("queue-1");
  await page.locator(".node").first().press("x");
  await expect(page.locator(".notice")).toContainText("Another tab had changed this lesson");
  await page.reload();
  await expect(heading(page, "Queues: first in, first out")).toBeVisible();
  await expect(app.node("exchange exchange-1")).toBeVisible();
});

test("an empty file is refused, both as progress and as a drawing", async ({ app, page }) => {
  await app.visit("learn");
  const chooser = page.waitForEvent("filechooser");
  await app.button("Import progress").click();
  await (await chooser).setFiles({ name: "empty.json", mimeType: "text/plain", buffer: Buffer.from("{}") });
  await expect(page.getByRole("alert")).toContainText("Your progress is as it was");
  await app.open("empty.json", "{}");
  await expect(page.getByRole("alert")).toContainText("cannot be opened");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a glossary note closes on Esc and on a click elsewhere, even without focus, as in Safari", async ({ app, page }) => {
  await app.visit("lesson/five-steps");
  for (const close of [() => page.keyboard.press("Escape"), () => page.getByRole("heading", { level: 1 }).click()]) {
    await app.button("bindings").evaluate((term) => term.click());
    await expect(page.getByRole("note")).toBeVisible();
    await close();
    await expect(page.getByRole("note")).toHaveCount(0);
  }
});
