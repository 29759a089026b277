// Choosing and loading a language.
import { expect, test } from "./app.js";

function watchLanguages(page) {
  const loaded = new Set();
  page.on("request", (request) => request.url().match(/locales\/(\w+)/)?.slice(1).forEach((tag) => loaded.add(tag)));
  return loaded;
}

test("a language is loaded when it is chosen, and the run goes on in it", async ({ app, page }) => {
  const loaded = watchLanguages(page);
  await app.visit("example/direct");
  await app.showEvents();
  await app.rewind();
  await app.step(2);
  await expect(app.log).toContainText("routed");
  expect([...loaded]).toEqual([]);

  await app.button("Menu").click();
  await expect(page.getByText("model-translated")).toBeVisible();
  await app.button("Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(app.log).toContainText("word-to-pdf");
  await expect(app.log).not.toContainText("routed");
  await expect(page.locator(".intro")).not.toContainText("Word and HTML documents");
  expect([...loaded]).toEqual(["de"]);

  await page.goto("./#/learn");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("the page is Turkish unless the address says otherwise", async ({ app, page }) => {
    await app.visit("learn");
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
    await expect(page.getByRole("main")).not.toContainText("Queues: first in, first out");
    await page.goto("?lang=en#/learn");
    await expect(page.getByRole("main")).toContainText("Queues: first in, first out");
  });
});

test("Persian runs right to left, and keys within it left to right", async ({ app, page }) => {
  await app.visit("lesson/topic?lang=fa");
  const [lesson, stage] = await Promise.all([".lesson", ".stage"].map((part) => page.locator(part).boundingBox()));
  expect(lesson.x).toBeGreaterThan(stage.x);
  await expect(page.locator(".lesson")).toHaveCSS("direction", "rtl");
  for (const key of [page.locator(".lesson code", { hasText: "db.#.error" }), page.locator(".label text", { hasText: "*.error" })]) {
    const starts = await key.first().evaluate(({ firstChild: text }) =>
      [...text.data].map((_, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().x;
      }),
    );
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  }
});
