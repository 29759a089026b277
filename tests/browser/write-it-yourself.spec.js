import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";
import { expectSolved } from "./lesson.js";
import { Workspace } from "./workspace.js";

// `./dev conformance` wants the same lines from the same programs on a real RabbitMQ.
const OUTCOMES = JSON.parse(readFileSync("tests/conformance/lessons.json", "utf8"));

for (const language of ["Python", "JavaScript"]) {
  test(`every solution in ${language} solves its lesson, and prints what it does on RabbitMQ`, async ({ app, page }) => {
    test.setTimeout(600_000);
    const workspace = new Workspace(page);
    await app.visit("lesson/code-hello");
    await app.button(language).click();
    for (const [id, { printed, repeated }] of Object.entries(OUTCOMES)) {
      await expect(page).toHaveURL(new RegExp(`/${id}$`));
      await app.button("Show me").click();
      await expect(page.getByText("Press Run to try your code.")).toBeVisible();
      await workspace.button("Run").click();
      await expect(page.getByText("Press Run to try your code.")).toBeHidden();
      await expectSolved(app, 120_000);
      const lines = await workspace.console.locator(".printed .console-text").allTextContents();
      expect(lines.filter((line) => line !== repeated).sort(), id).toEqual(printed.toSorted());
      await page.getByRole("link", { name: /Next lesson|Back to the course/ }).click();
      await expect(page.getByRole("heading", { name: "What you saw" })).toBeHidden();
    }
    await expect(page.getByText(/^10 of \d+ done/)).toBeVisible();
  });
}

test("a learner runs the start, reads the hints, and writes the missing line", async ({ app, page }) => {
  const workspace = new Workspace(page);
  await app.visit("lesson/code-hello");
  await app.button("JavaScript").click();
  await workspace.button("Run").click();
  await app.button("Skip to the end").click();
  await expect(page.getByText("Not yet. Change the code, and press Run again.")).toBeVisible();

  await app.button("Hint").click();
  await app.button("Hint").click();
  await expect(app.button("Hint")).toBeHidden();
  const line = await page.locator(".hints li:last-child code").textContent();
  await workspace.editor.getByText("Publish the greeting here").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(line);
  await expect(workspace.editor).toContainText(line);
  await page.reload();
  await workspace.button("Run").click();
  await expectSolved(app);
  await expect(workspace.console).toContainText("receive.js got Good morning, broker");
});
