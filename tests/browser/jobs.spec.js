// Long work shows its progress, and can be cancelled.
import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./app.js";

const pairs = (count) => {
  const pair = (_, n) => `[[queue]]\nname = "q${n}"\n[[consumer]]\nname = "c${n}"\nqueue = "q${n}"\n`;
  return Array.from({ length: count }, pair).join("");
};

/** Makes the page's clock jump a second at each reading, so that every job counts as long on any machine. */
const slowDown = () => {
  let now = Date.now();
  Date.now = () => (now += 1000);
};

const jobDialog = (page, name) => page.getByRole("dialog", { name });

async function seeProgress(dialog) {
  const share = () => dialog.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(await share());
}

test("opening a large file shows progress, and cancelling it changes nothing", async ({ app, page }) => {
  await app.visit("sandbox");
  await page.evaluate(slowDown);
  await app.open("large.toml", pairs(2000));
  await seeProgress(jobDialog(page, /Opening .?large\.toml/));
  await page.keyboard.press("q");
  expect((await new AxeBuilder({ page }).include(".job").analyze()).violations).toEqual([]);
  await app.button("Cancel").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.button("Menu")).toBeFocused();
  await expect(app.node("queue billing")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await app.open("smaller.toml", pairs(20));
  await expect(app.node("queue q0")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a saved drawing whose opening is cancelled is not overwritten", async ({ app, page }) => {
  await app.visit("learn");
  await page.evaluate((text) => localStorage.setItem("hopscope/drawing/1", text), pairs(2000));
  await page.evaluate(slowDown);
  await page.getByRole("link", { name: "Sandbox" }).click();
  await seeProgress(jobDialog(page, "Opening your drawing"));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("status")).toContainText("Yours is unchanged");
  await app.add("queue");
  const stored = await page.evaluate(() => [1, 2].map((number) => localStorage.getItem(`hopscope/drawing/${number}`)));
  expect(stored).toEqual([pairs(2000), expect.stringContaining("queue-1")]);
});

test("an export and an animation are made in slices, within their dialogs", async ({ app, page }) => {
  await app.visit("example/round-robin");
  await page.evaluate(slowDown);
  await app.menu("Export");
  await expect(page.getByRole("region", { name: "Code" })).toContainText("import pika");
  await page.keyboard.press("Escape");

  await app.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/link\//);
  await app.button("Animated SVG").click();
  await seeProgress(jobDialog(page, "Recording the run"));
  await app.button("Cancel").click();
  await expect(jobDialog(page, "Recording the run")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Share");
});

test("a tab that comes back from the background carries on where it was", async ({ app, page }) => {
  // A browser gives a hidden tab no frames, so the next one comes with a much later time.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.hiddenMs = 0;
    globalThis.requestAnimationFrame = (show) => request((now) => show(now + globalThis.hiddenMs));
  });
  await app.visit("example/round-robin");
  await app.showEvents();
  await expect(app.log).toContainText("published");
  await page.evaluate(() => ((globalThis.hiddenMs = 600_000), new Promise(requestAnimationFrame)));
  await app.button("Pause").click();
  await expect(page.getByRole("timer")).toHaveText(/^00:0[0-4]/);
});

test("a list of thousands is rendered only when the user reaches it", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.showEvents();
  await app.open("large.toml", pairs(600));
  await expect(app.node("queue q0")).toBeVisible();
  const filter = page.locator(".filters select").first();
  await expect(filter.locator("option")).toHaveCount(1);
  await filter.focus();
  await filter.selectOption("consumer c599");
  await expect(app.log).toHaveText(/^[^c]*c599 subscribed to q599\.$/);
});
