// An example's story, and a large system's overview, in the widget and in the page.
import AxeBuilder from "@axe-core/playwright";

import { button, expect, inline, set, test } from "./host.js";

const list = (length, item) => `[${Array.from({ length }, (_, index) => item(index))}]`;
/** So many exchanges, each with twelve queues. */
const system = (exchanges) => `exchange = ${list(exchanges, (n) => `{name="topic-${n}"}`)}
  queue = ${list(12 * exchanges, (n) => `{name="service-${n}"}`)}
  binding = ${list(12 * exchanges, (n) => `{source="topic-${Math.floor(n / 12)}",queue="service-${n}",key="k${n}"}`)}`;

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations).toEqual([]);
}

test("a widget fetches and tells a story only with the attribute", async ({ host, page }) => {
  const widget = await host.show('<hopscope-sim example="hello-world" lang="de"></hopscope-sim>');
  await expect(widget.locator(".story-controls")).toBeHidden();
  expect(host.requests.filter((url) => url.includes("stories"))).toEqual([]);

  await set(widget, "story", "");
  await expect(widget.getByText("1 von 5")).toBeVisible();
  await button(widget, "Nächste").press("Enter");
  await expect(widget.getByRole("log")).toContainText("Default-Exchange");
  await expect(widget.locator(".node.highlighted")).toHaveCount(2);
  await expectAccessible(page);
  await button(widget, "Vorherige").press("Enter");
  await expect(widget.getByText("1 von 5")).toBeVisible();
  await expect(button(widget, "Vorherige")).toBeFocused();

  await set(widget, "story", null);
  await expect(widget.locator(".story-controls")).toBeHidden();
});

test("the page tells a story when the reader asks for it", async ({ app, page }) => {
  await app.visit("example/topic");
  await app.button("Story").click();
  await app.button("Next").click();
  await expect(page.locator(".story")).toContainText("2 of 6");
  await expectAccessible(page);
  await app.button("End story").click();
  await expect(app.button("Next")).toHaveCount(0);
});

test("a widget opens a large system at its overview, and the keyboard enters a group and returns", async ({ host, page }) => {
  const widget = await host.show(`<hopscope-sim>${inline(system(4))}</hopscope-sim><hopscope-sim example="vhosts"></hopscope-sim>`);
  const [large, small] = [widget.first(), widget.last()];
  await expect(small.locator(".navigator")).toBeHidden();
  await expect(large.locator(".overview button")).toHaveCount(4);
  await expectAccessible(page);
  await large.getByRole("button", { name: /^topic-2/ }).press("Enter");
  await expect(large.locator(".node.exchange")).toContainText("topic-2");
  await expect(large.locator(".picture")).toBeFocused();

  await large.getByRole("combobox").fill("ICE-47");
  await page.keyboard.press("Enter");
  const title = large.locator(".node .title").filter({ hasText: "service-47" });
  await expect(title).toBeInViewport();
  expect(await title.evaluate((it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a)).toBeGreaterThanOrEqual(12);
  await expectAccessible(page);
  await button(large, "Overview").press("Enter");
  await expect(large.locator(".overview")).toBeVisible();
});

test("the wheel is the page's until the reader zooms in or holds Ctrl", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim>${inline(system(2))}</hopscope-sim>`);
  const picture = widget.locator(".picture");
  const isTaken = (options) => picture.evaluate((it, options) => !it.dispatchEvent(new WheelEvent("wheel", { cancelable: true, ...options })), options);
  await button(widget, "Fit").click();
  expect(await isTaken({ deltaY: 20 })).toBe(false);
  await expect(picture).toHaveCSS("touch-action", "pan-x pan-y");
  expect(await isTaken({ deltaY: -100, ctrlKey: true })).toBe(true);
  expect(await isTaken({ deltaY: 20 })).toBe(true);
  await expect(picture).toHaveCSS("touch-action", "none");
});

test("the page opens a large system at its overview", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("large.toml", system(4));
  await expect(page.locator(".overview button")).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^topic-2/ }).click();
  await expect(app.node("exchange topic-2")).toBeVisible();
  await app.button("Overview").click();
  await expect(page.locator(".overview")).toBeVisible();
});
