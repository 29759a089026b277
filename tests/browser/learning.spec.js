// Taking a lesson, and moving progress to another browser.
import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "./app.js";

const documented = readFileSync("docs/lessons.md", "utf8").split("```toml\n")[1].split("```")[0];
const closing = (page) => page.getByRole("heading", { name: "What you saw" });

test("a lesson is done by hand, from the prediction to the next lesson", async ({ app, page }) => {
  await app.visit("learn");
  await page.getByRole("link", { name: "From publish to ack" }).click();
  await expect(page.getByRole("heading", { name: "Your task" })).toBeHidden();
  await app.button("bindings").click();
  await expect(page.getByRole("note")).toContainText("A rule that links an exchange to a queue");

  await app.button("It waits in orders").click();
  await app.button("Skip to the end").evaluateAll((buttons) => buttons[0]?.click());
  await expect(page.getByText("Not quite.")).toBeVisible();
  await app.button("Hint").click();
  await expect(page.getByText("Two links are missing")).toBeVisible();

  await app.menu("Show all controls");
  await app.speedUp();
  await app.connect("exchange orders", "queue to-pack");
  await expect(page.locator(".goals").getByRole("img", { name: "done" })).toHaveCount(1);
  await expect(closing(page)).toBeHidden();
  await app.connect("queue to-pack", "consumer packer");
  await expect(closing(page)).toBeInViewport();

  await page.reload();
  await expect(app.button("to-pack → packer")).toBeAttached();
  await page.getByRole("link", { name: "Next lesson" }).click();
  await expect(page.getByRole("heading", { name: "Queues: first in, first out" })).toBeVisible();
  await app.visit("learn");
  await expect(page.getByRole("link", { name: "done From publish to ack" })).toBeVisible();
  await expect(page.getByText(/^1 of \d+ done/)).toBeVisible();
});

test("Show me completes every lesson that has no programs", async ({ app, page }) => {
  test.slow();
  const all = readdirSync("content/lessons");
  const count = all.filter((id) => !id.startsWith("code-")).length;
  await app.visit("learn");
  await page.getByRole("link", { name: "Begin" }).click();
  for (let done = 1; done <= count; done++) {
    await app.button("Show me").click();
    // The run may end by itself first, and take the button with it.
    await app.button("Skip to the end").evaluateAll((buttons) => buttons[0]?.click());
    await page.getByRole("link", { name: "Next lesson" }).click();
    await expect(closing(page)).toBeHidden();
  }
  await app.visit("learn");
  await expect(page.getByText(`${count} of ${all.length} done`)).toBeVisible();
});

test("deleting the producer solves nothing, and Reset begins again", async ({ app, page }) => {
  await app.visit("lesson/dead-letters");
  await page.locator(".node.producer").press("Enter");
  await app.button("Delete").click();
  await expect(page.getByRole("alert")).toContainText("The producers are fixed in this lesson");
  await expect(closing(page)).toBeHidden();
  await app.button("Reset").click();
  await expect(page.locator(".node.producer")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("progress goes to another browser in a file", async ({ app, page }) => {
  await app.visit("lesson/fifo");
  await app.button("Show me").click();
  await app.button("Skip to the end").click();
  await app.visit("learn");
  const { name, bytes } = await app.download("Export progress");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText(/^0 of/)).toBeVisible();
  await app.open(name, bytes);
  await expect(page.getByRole("link", { name: "done with “Show me” Queues: first in" })).toBeVisible();
});

test("a teacher's lesson opens by file and by link, and its text stays text", async ({ app, page, context }) => {
  await app.visit("sandbox");
  await app.open("faulty.toml", documented.replace("hints =", "hint ="));
  await expect(page.getByRole("alert")).toContainText("line 5, column 1: unknown key `hint`");

  await app.open("mine.toml", documented.replace("Workers take", "<img src=x onerror=alert(1)> Workers take"));
  await expect(page.getByText("<img src=x onerror=alert(1)> Workers take")).toBeVisible();
  await app.menu("Share");
  const pupil = await context.newPage();
  await pupil.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await pupil.getByRole("button", { name: "Show me" }).click();
  await pupil.getByRole("button", { name: "Skip to the end" }).click();
  await expect(closing(pupil)).toBeVisible();
});
