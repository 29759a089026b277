// Measures every example and lesson as the browser draws it, with real fonts.
import { readdirSync } from "node:fs";

import { exampleRoutes, expect, test } from "./app.js";

const lessonRoutes = () => readdirSync("content/lessons").map((id) => `lesson/${id}`);

/** Runs in the page. Lists the text that is too small, and all that is crossed or covered. */
function flaws() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const name = (element) => element.closest(".node, .edge").ariaLabel;
  // A text's box is as high as its line, which is more than its letters take.
  const box = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inset = element.matches("text") ? (bottom - top) / 6 : 2;
    return { left: left + 1, right: right - 1, top: top + inset, bottom: bottom - inset };
  };
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const shapes = (selector) => all(selector).map((element) => ({ element, box: box(element) }));
  const parts = shapes(".surface .node > :is(.body, .title, .caption)");
  const labels = shapes(".surface .edge .label > *");
  const found = [];

  for (const text of all(".surface .topology text")) {
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    if (size < 12) found.push(`"${text.textContent}" is ${size.toFixed(1)} px`);
  }
  for (const line of all(".surface g.edge path.line")) {
    const [length, toScreen] = [line.getTotalLength(), line.getScreenCTM()];
    const others = [...parts, ...labels.filter(({ element }) => !line.parentNode.contains(element))];
    for (let along = 3; along < length - 3; along += 4) {
      const { x, y } = line.getPointAtLength(along).matrixTransform(toScreen);
      const hit = others.find(({ box }) => overlap(box, { left: x, right: x, top: y, bottom: y }));
      if (hit) found.push(`${name(line)} crosses ${name(hit.element)}`);
    }
  }
  for (const label of labels) {
    const others = [...parts, ...labels.filter(({ element }) => element.parentNode !== label.element.parentNode)];
    const hit = others.find(({ box }) => overlap(box, label.box));
    if (hit) found.push(`a label of ${name(label.element)} covers ${name(hit.element)}`);
  }
  return [...new Set(found)];
}

/** Runs in the page before it loads. Records the smallest text that is painted on a canvas. */
function watchCanvas() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.smallestPainted = Infinity;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    const size = (parseFloat(this.font.match(/[\d.]+px/)) * this.getTransform().a) / devicePixelRatio;
    window.smallestPainted = Math.min(window.smallestPainted, size);
    fillText.apply(this, args);
  };
}

const twoFrames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

for (const viewport of [{ width: 1280, height: 800 }, { width: 390, height: 844 }]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    for (const [kind, routes] of [["example", exampleRoutes()], ["lesson", lessonRoutes()]]) {
      test(`no ${kind} has text under 12 px, a link through a node, or a label over something`, async ({ app, page }) => {
        test.setTimeout(300_000);
        await page.addInitScript(watchCanvas);
        await app.visit("sandbox");
        const heading = async () => (await page.locator("h1").allTextContents()).join();
        const found = [];
        for (const route of routes) {
          const before = await heading();
          await page.evaluate((route) => (location.hash = `#/${route}`), route);
          await expect.poll(heading, { timeout: 0 }).not.toBe(before);
          await expect(app.diagram.locator("g.node").first()).toBeAttached();
          await twoFrames(page);
          found.push(...(await page.evaluate(flaws)).map((flaw) => `${route}: ${flaw}`));
        }
        expect(found).toEqual([]);
        expect(await page.evaluate(() => window.smallestPainted)).toBeGreaterThanOrEqual(12);
      });
    }
  });
}

test("a dragged link bends, and S straightens it", async ({ app, page }) => {
  await app.visit("example/hello-world");
  await app.rewind();
  const link = app.diagram.locator("g.edge.consume");
  const line = link.locator("path.line");
  const straight = await line.getAttribute("d");
  const { x, y, width, height } = await line.boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await app.drag(middle, { x: middle.x, y: middle.y - 120 });
  expect((await line.boundingBox()).height).toBeGreaterThan(100);
  await link.press("Enter");
  await expect(app.button("Straighten the link")).toBeVisible();
  await page.keyboard.press("s");
  await expect(line).toHaveAttribute("d", straight);
});

test("the flow runs down on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.visit("example/hello-world");
  const way = async () => {
    const [from, to] = [await app.centre("producer sender"), await app.centre("consumer receiver")];
    return [Math.round(to.x - from.x), to.y - from.y > 200];
  };
  await expect.poll(way).toEqual([0, true]);
});
