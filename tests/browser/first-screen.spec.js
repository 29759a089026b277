// How much room the diagram has, how many controls are in view, and that nothing overlaps.
import { readdirSync } from "node:fs";

import { exampleRoutes, expect, test } from "./app.js";

const lessonRoutes = () => readdirSync("content/lessons").map((id) => `lesson/${id}`);
const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";

/** Changes only the fragment, and waits until the new page's diagram is there. */
async function goTo(app, route) {
  await app.visit("glossary");
  await expect(app.diagram).toHaveCount(0);
  await app.visit(route);
  await expect(app.page.locator(".topology .node").first()).toBeAttached();
}

/** A lesson in code divides the diagram's share between the diagram and the workspace. */
async function diagramShare({ page, diagram }) {
  const screen = page.viewportSize();
  const parts = await diagram.or(page.getByRole("region", { name: "Workspace", exact: true })).all();
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  return boxes.reduce((sum, box) => sum + box.width * Math.min(box.height, screen.height - box.y), 0) / (screen.width * screen.height);
}

/** The names of the controls in view, apart from links in sentences and what is drawn in the SVG. */
const controlsInView = (page) =>
  page.locator(CONTROLS).evaluateAll((all) => {
    const isInView = ({ top, bottom, width }) => width > 0 && bottom > 0 && top < innerHeight;
    const counted = all.filter((it) => !it.closest("svg, p, .term") && it.checkVisibility() && isInView(it.getBoundingClientRect()));
    return counted.map((it) => it.ariaLabel ?? it.textContent);
  });

test("every example gives the diagram 75% of a laptop's screen, among at most 22 controls", async ({ app, page }) => {
  test.slow();
  for (const route of exampleRoutes()) {
    await goTo(app, route);
    expect(await diagramShare(app), route).toBeGreaterThanOrEqual(0.75);
    const controls = await controlsInView(page);
    expect(controls.length, `${route}: ${controls}`).toBeLessThanOrEqual(22);
    expect(controls).toContain("Events");
  }
});

test("every lesson gives the diagram 55%, and asks its question among at most 15 controls", async ({ app, page }) => {
  test.slow();
  for (const route of lessonRoutes()) {
    await goTo(app, route);
    expect(await diagramShare(app), route).toBeGreaterThanOrEqual(0.55);
    if ((await page.locator(".option").count()) === 0) continue;
    const controls = await controlsInView(page);
    expect(controls.length, `${route}: ${controls}`).toBeLessThanOrEqual(15);
    await expect(page.locator(".option").last(), route).toBeInViewport({ ratio: 0.95 });
  }
});

test("in every language and at every width, no control overlaps another or leaves the screen", async ({ app, page }) => {
  test.slow();
  const faults = () =>
    page.locator(`:is(.top, .stage-top, .transport, .drawer-tools, .lesson .buttons) :is(${CONTROLS}, h1, .clock)`).evaluateAll((all) => {
      const shown = all.filter((it) => it.checkVisibility()).map((it) => [it.ariaLabel ?? it.textContent, it.getBoundingClientRect(), it]);
      const meet = (a, b) => a.left + 2 < b.right && b.left + 2 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
      // What has scrolled out of a sheet is behind the bar under it.
      const isPainted = ([, box, it]) => !it.closest(".drawer") || box.bottom <= it.closest(".drawer").getBoundingClientRect().bottom;
      const painted = shown.filter(isPainted);
      const outside = painted.filter(([, box]) => box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
      const overlapping = painted.flatMap(([name, box], index) => painted.slice(index + 1).filter((other) => meet(box, other[1])).map(([other]) => `${name} / ${other}`));
      return [...outside.map(([name]) => name), ...overlapping];
    });
  for (const lang of ["en", "de", "tr", "fa"]) {
    for (const [route, opener] of [["example/acks", ".events-button"], ["lesson/ttl", ".show-me"]]) {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto("about:blank");
      await app.visit(`${route}?lang=${lang}`);
      await page.locator(opener).click();
      for (const width of [1280, 1024, 768, 600, 390, 340]) {
        await page.setViewportSize({ width, height: 800 });
        await expect.poll(faults, `${route} in ${lang} at ${width}`).toEqual([]);
      }
    }
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("every lesson gives the diagram 45%, with its question or its goals in view", async ({ app, page }) => {
    test.slow();
    for (const route of lessonRoutes()) {
      await goTo(app, route);
      expect(await diagramShare(app), route).toBeGreaterThanOrEqual(0.45);
      await expect(page.locator(".current :is(.prediction h2, .goals li)").first(), route).toBeInViewport({ ratio: 0.95 });
      await expect(app.button("Play"), route).toBeInViewport({ ratio: 1 });
    }
  });

  test("a lesson's sheet folds during the run, so that the whole diagram and the question are in view", async ({ app, page }) => {
    await app.visit("lesson/exchange-to-exchange");
    await expect(app.button("Fit")).toBeVisible();
    while (await page.locator("button.option:enabled").count()) await page.locator("button.option").first().click();
    await app.button("Pause").click();
    await app.button("Step").click();
    await expect(app.button("Fit")).toBeHidden();
    await expect(page.locator(".current h2")).toBeInViewport({ ratio: 0.95 });
    await app.button("Skip to the end").click();
    await expect(page.locator(".lesson h1")).toBeVisible();
  });

  test("a sheet never covers the node that it edits", async ({ app, page }) => {
    await app.visit("example/logistics");
    for (const node of await page.locator(".topology .node.consumer").evaluateAll((all) => all.map((it) => it.ariaLabel))) {
      await page.keyboard.press("f");
      await app.node(node).press("Enter");
      await expect(app.field("Work time")).toBeVisible();
      const gap = async () => (await app.inspector.boundingBox()).y - (await app.centre(node)).y;
      await expect.poll(gap, node).toBeGreaterThan(10);
      await expect(app.node(node).locator(".body")).toBeInViewport();
    }
  });
});
