// <hopscope-sim> does not disturb the page that embeds it: scrolling, memory, colours and size.
import AxeBuilder from "@axe-core/playwright";
import { button, expect, inline, set, snapshot, test } from "./host.js";

const ENDLESS = inline(`pace = "flow"
queue = [{ name = "jobs" }]
producer = [{ name = "api", send = [{ key = "jobs", every = "100ms" }] }]`);
const LONG_TEXT = "<p>Text</p>".repeat(60);

const framesAskedFor = (page) =>
  page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 400));
    window.requestAnimationFrame = request;
    return count;
  });

for (const kind of ["", "editable"]) {
  test(`a widget ${kind} lets the page scroll, and stops playing once out of view`, async ({ host, page }) => {
    const widget = await host.show(`<hopscope-sim autoplay ${kind}>${ENDLESS}</hopscope-sim>${LONG_TEXT}`);
    await expect.poll(() => framesAskedFor(page)).toBeGreaterThan(0);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    await page.mouse.move(300, 250);
    await page.mouse.wheel(0, 1200);
    await expect(widget).not.toBeInViewport();
    await expect.poll(() => framesAskedFor(page)).toBe(0);
    const { time_ms: asleepAt } = await snapshot(widget);
    await widget.scrollIntoViewIfNeeded();
    await expect.poll(async () => (await snapshot(widget)).time_ms).toBeGreaterThan(asleepAt);
  });

  test(`a removed widget ${kind} frees its memory`, async ({ host, page }) => {
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        window.lastMemory = (made.instance ?? made).exports.memory;
        return made;
      };
    });
    await host.show("");
    const bytesAfter = (rounds) =>
      page.evaluate(async ([rounds, markup]) => {
        for (let round = 0; round < rounds; round++) {
          document.body.insertAdjacentHTML("afterbegin", markup);
          const widget = document.body.firstChild;
          // The widgets stay referenced, so that the garbage collector cannot be what frees them.
          (window.removed ??= []).push(widget);
          await widget.ready;
          widget.seek(100_000);
          const app = widget.shadowRoot.querySelector(".app-root");
          widget.remove();
          do await new Promise((resolve) => setTimeout(resolve, 20));
          while (app?.firstChild);
        }
        return window.lastMemory.buffer.byteLength;
      }, [rounds, `<hopscope-sim autoplay ${kind}>${ENDLESS}</hopscope-sim>`]);
    const warm = await bytesAfter(3);
    expect(await bytesAfter(10)).toBeLessThan(warm * 1.2);
    expect(await framesAskedFor(page)).toBe(0);
  });
}

test("it follows the page's colours and scheme", async ({ host, page }) => {
  const widget = await host.show(`<hopscope-sim example="topic"></hopscope-sim>`);
  const [frame, light, dark] = [widget.locator(".widget"), "rgb(250, 248, 244)", "rgb(21, 24, 31)"];
  const style = (name, value) => page.evaluate((args) => document.documentElement.style.setProperty(...args), [name, value]);
  await expect(frame).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(frame).toHaveCSS("background-color", dark);
  await style("color-scheme", "light");
  await expect(frame).toHaveCSS("background-color", light);
  await set(widget, "theme", "dark");
  await expect(frame).toHaveCSS("background-color", dark);
  await style("--hopscope-accent", "rgb(1, 2, 3)");
  await expect(button(widget, "Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("the app's canvas follows a change of theme while it is paused", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim editable example="topic"></hopscope-sim>`);
  await widget.evaluate((it) => it.seek(5000));
  const hasColour = (colour) =>
    widget.locator("canvas").evaluate((it, colour) => {
      const { data } = it.getContext("2d").getImageData(0, 0, it.width, it.height);
      return new Uint32Array(data.buffer).includes(colour);
    }, colour);
  await expect.poll(() => hasColour(0xffeb6325)).toBe(true);
  await set(widget, "theme", "dark");
  await expect.poll(() => hasColour(0xffffa77a)).toBe(true);
});

test("at 320 px it fits, keeps its height and is accessible", async ({ host, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const widget = await host.show(`<hopscope-sim></hopscope-sim>`);
  const empty = await widget.boundingBox();
  await set(widget, "example", "retry");
  await widget.evaluate((it) => it.seek(3000));
  expect(await widget.boundingBox()).toEqual(empty);
  for (const part of await widget.locator("button:visible, a, input:visible, .node").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("many share one download, and a moved one keeps its run", async ({ host }) => {
  const widgets = await host.show(`<hopscope-sim example="topic" lang="de"></hopscope-sim>`.repeat(5));
  expect(host.requests).toEqual([...new Set(host.requests)]);
  expect(host.requests.filter((url) => ![host.site, host.origin].includes(new URL(url).origin))).toEqual([]);
  await widgets.first().evaluate(async (it) => {
    it.seek(1500);
    document.body.append(it);
    await new Promise((resolve) => setTimeout(resolve, 20));
  });
  expect((await snapshot(widgets.last())).time_ms).toBe(1500);
});
