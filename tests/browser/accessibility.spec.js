// Accessibility: axe, the keyboard, screen readers, reduced motion and touch.
import AxeBuilder from "@axe-core/playwright";

import { WCAG_22_AA, exampleRoutes, expect, test } from "./app.js";

/** Each page, and what to open in it. Controls are found by class, as their names vary with the language. */
const PAGES = [
  ["learn", ".language-menu > button"],
  ["glossary"],
  ["examples"],
  ["playlist"],
  ["sandbox", ".node.consumer", ".under-more > .group > summary"],
  ["sandbox", ".node.producer", ".add > button"],
  ["sandbox", ".sharing"],
  ["sandbox", ".main-menu > button"],
  ["sandbox", ".main-menu > button", ".keys"],
  ["sandbox", ".main-menu > button", ".export-item"],
  ["sandbox", ".present"],
  ["example/ttl", ".events-button", ".log .chip"],
  ["example/acks", ".advice-button", ".intro .link"],
  ["compare/round-robin/fair-dispatch"],
  ["lesson/alternate-exchange", ".term"],
  ["lesson/alternate-exchange", ".option", ".next-move button", ".lesson .buttons button"],
  ["lesson/alternate-exchange", ".show-me", ".next-move button"],
];

async function violations(app, lang, choose) {
  const [{ page }, found] = [app, []];
  for (const [route, ...controls] of PAGES) {
    await page.goto("about:blank");
    await app.visit(`${route}?lang=${lang}`);
    for (const control of controls) await page.locator(control).first().press("Enter");
    // Pause the run, or axe would measure the event list while it scrolls.
    await page.locator(".play").evaluateAll((buttons) => buttons.filter((it) => it.querySelector("[d^='M5 3']")).map((it) => it.click()));
    const report = await choose(new AxeBuilder({ page })).analyze();
    found.push(...report.violations.map(({ id, nodes }) => `${route} ${controls}: ${id}: ${nodes[0].html}`));
  }
  return found;
}

for (const [colorScheme, lang] of [["light", "en"], ["dark", "en"], ["light", "fa"]]) {
  test(`axe finds nothing on any page: ${colorScheme}, ${lang}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    expect(await violations(app, lang, (axe) => axe.withTags(WCAG_22_AA))).toEqual([]);
  });
}

test("in a low window, the keyboard reaches every region that scrolls", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 480 });
  expect(await violations(app, "en", (axe) => axe.withRules("scrollable-region-focusable"))).toEqual([]);
});

test("a keyboard alone builds, connects, edits, sends and steps", async ({ app, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (control) => {
    for (let tabs = 0; tabs < 40 && !(await control.evaluate((it) => it.matches(":focus-visible"))); tabs++) await press("Tab");
    await expect(control).toBeFocused();
  };
  // As on a slow machine, where yew puts off a render that follows a long one.
  await page.addInitScript(() => {
    const [now, later] = [Date.now, setTimeout];
    let lag = 0;
    Date.now = () => now() + (lag += 16);
    globalThis.setTimeout = (work, delay) => later(work, delay || 5);
  });
  await app.visit("sandbox");
  await tabTo(app.button("Menu"));
  await press("Enter");
  await tabTo(app.button("New"));
  await press("Enter", "d", "Space", "q");
  await expect(app.field("Name")).toBeFocused();
  await press("ControlOrMeta+a");
  await page.keyboard.type("jobs\n");
  await press("Escape");
  await expect(app.node("queue jobs")).toBeFocused();
  await expect(app.node("queue jobs").locator(".halo")).not.toHaveCSS("stroke", "none");

  await press("c");
  await expect(app.field("Name")).toBeFocused();
  await tabTo(app.field("Takes from"));
  await press("ArrowDown", "Escape", "e");
  await app.node("queue jobs").press("Enter");
  await press("m");
  await expect(page.getByLabel("Routing key")).toBeFocused();
  await expect(page.getByLabel("Routing key")).toHaveValue("jobs");
  await press("Enter", "Escape");
  await expect(app.log).toContainText("You published");
  await expect(app.log).not.toContainText("delivered");
  await press(".", ".");
  await expect(app.log).toContainText("delivered");

  await press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Go to the diagram");
  await tabTo(page.getByLabel("Use shortcuts that are a single character"));
  await press("Space", "Escape", "q");
  await expect(page.locator(".node.queue")).toHaveCount(1);
});

for (const [way, label, moveOn] of [
  ["Tab", "Takes from", (control) => control.page().keyboard.press("Tab")],
  ["a click", "Prefetch", (control) => control.click()],
]) {
  test(`a late render leaves the focus where ${way} has put it`, async ({ app, page }) => {
    await app.visit("sandbox");
    await app.button("Pause").click();
    await app.select("consumer archiver");
    await expect(app.field("Takes from")).toBeVisible();
    // yew puts off the rest of a render that seems long, until a timer that is held here.
    const held = await page.evaluateHandle(() => {
      const [now, later, held] = [Date.now, setTimeout, []];
      let lag = 0;
      Date.now = () => now() + (lag += 16);
      globalThis.setTimeout = (work, delay) => (delay ? later(work, delay) : held.push(work));
      return held;
    });
    await page.keyboard.press("i");
    await expect(app.field("Name")).toBeFocused();
    const control = page.getByLabel(label, { exact: true });
    await moveOn(control);
    await expect(control).toBeFocused();
    const released = await held.evaluate((held) => {
      for (const work of held) work();
      return held.length;
    });
    expect(released).toBeGreaterThan(0);
    await expect(control).toBeFocused();
  });
}

test("the focus stays near a control that its own action removes or disables", async ({ app, page }) => {
  await app.visit("example/direct");
  await app.select("queue word-to-pdf");
  await app.button("Delete").press("Enter");
  await expect(app.diagram).toBeFocused();
  await app.button("Undo").press("Enter");
  await expect(page.locator(".history")).toBeFocused();
  await app.button("Present").press("Enter");
  await expect(app.button("Play")).toBeFocused();
});

test("an arrow key shows what an exchange can be bound to, and binds nothing", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.menu("New");
  for (const kind of ["queue", "queue", "exchange"]) await app.add(kind);
  await app.field("Bind to").press("ArrowDown");
  await expect(page.locator("select:open")).toHaveCount(1);
  await expect(page.locator(".edge")).toHaveCount(0);
});

test("a screen reader gets the topology as a list", async ({ app, page }) => {
  await app.visit("example/alternate-exchange");
  const media = page.getByRole("list", { name: "Topology" }).getByRole("listitem").filter({ hasText: /^exchange media \(direct\)/ });
  await expect(media.getByRole("listitem")).toHaveText([
    "passes what matches nothing to exchange fallback",
    "is bound to queue image: image",
    "is bound to queue video: video",
  ]);
});

test("with reduced motion a message takes a hop without gliding", async ({ app, page }) => {
  const picturesOfOneHop = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await app.button("Restart").click();
    await app.button("Step").click();
    return page.locator("canvas").evaluate(async (canvas) => {
      const pictures = new Set();
      for (let frame = 0; frame < 6; frame++) {
        await new Promise(requestAnimationFrame);
        pictures.add(canvas.toDataURL());
      }
      return pictures.size;
    });
  };
  await app.visit("example/direct");
  await app.rewind();
  await page.getByLabel("Speed").selectOption("0.25×");
  expect(await picturesOfOneHop("no-preference")).toBeGreaterThan(2);
  expect(await picturesOfOneHop("reduce")).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a lesson is finished by touch, on large targets and with nothing off the side", async ({ app, page }) => {
    await app.visit("lesson/alternate-exchange");
    await app.button("It is lost").tap();
    await app.button("Skip to the end").tap();
    await app.node("exchange fallback").locator(".body").tap();
    await expect(app.field("Type")).toBeInViewport();
    await app.field("Type").selectOption("fanout");
    const heights = await page.locator(":is(.top, .bar, .controls, .lesson .buttons) :is(button, select):visible").evaluateAll((all) => all.map((it) => it.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    await app.speedUp();
    await expect(page.getByRole("link", { name: "Next lesson" })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect((await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze()).violations).toEqual([]);
  });

  test("the sandbox has its heading and the Pause button in view", async ({ app, page }) => {
    await app.visit("sandbox");
    await expect(page.getByRole("heading", { name: "Welcome to Hopscope" })).toBeInViewport();
    await expect(app.button("Pause")).toBeInViewport({ ratio: 1 });
  });

  test("no toolbar covers a name or a caption of a fitted diagram", async ({ app, page }) => {
    for (const route of ["sandbox", ...exampleRoutes()]) {
      await page.goto("about:blank");
      await app.visit(route);
      const covered = () =>
        page.locator(".node :is(.title, .caption):visible").evaluateAll((texts) => {
          const bars = [...document.querySelectorAll(".stage .bar")].map((bar) => bar.getBoundingClientRect());
          const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          return texts.filter((text) => bars.some((bar) => meet(bar, text.getBoundingClientRect()))).map((text) => text.textContent);
        });
      await expect(page.locator(".node .title").first()).toBeVisible();
      await expect.poll(covered, route).toEqual([]);
    }
  });

  test("two fingers zoom the diagram", async ({ app, page, context }) => {
    await app.visit("example/direct");
    const width = async () => (await app.node("exchange convert").locator(".body").boundingBox()).width;
    const [before, { x, y }] = [await width(), await app.centre("exchange convert")];
    const session = await context.newCDPSession(page);
    const touch = (type, gap) => session.send("Input.dispatchTouchEvent", { type, touchPoints: gap ? [{ x, y: y - gap }, { x, y: y + gap }] : [] });
    await touch("touchStart", 50);
    await touch("touchMove", 75);
    await touch("touchMove", 100);
    await touch("touchEnd");
    await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1);
  });
});
