// The widget under fingers: taps, drags and pinches.
import { button, expect, inline, test } from "./host.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** Moves fingers in straight lines. Each has its start and its end, as offsets from the middle of the diagram. */
async function touch(page, widget, ...fingers) {
  const { x, y, width, height } = await widget.locator(".picture").boundingBox();
  const input = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: x + width / 2 + from[0] + (to[0] - from[0]) * share, y: y + height / 2 + from[1] + (to[1] - from[1]) * share }));
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 8; step++) await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 8) });
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const view = async (widget) => (await widget.locator(".picture svg").first().getAttribute("viewBox")).split(" ").map(Number);

test("two fingers pan and zoom a large diagram, and then one pans it", async ({ host, page }) => {
  const pairs = Array.from({ length: 24 }, (_, n) => `[[queue]]\nname = "q${n}"\n[[binding]]\nsource = "amq.fanout"\nqueue = "q${n}"\n[[consumer]]\nname = "c${n}"\nqueue = "q${n}"`);
  const widget = await host.show(`<hopscope-sim>${inline(pairs.join("\n"))}</hopscope-sim>`);
  await expect(widget.locator(".picture.movable")).toBeVisible();
  await expect(button(widget, "Zoom in")).toBeVisible();
  const start = await view(widget);
  await touch(page, widget, [[-30, 60], [-30, -40]], [[30, 60], [30, -40]]);
  await expect.poll(async () => (await view(widget))[1] - start[1]).toBeGreaterThan(80);
  await touch(page, widget, [[-30, 0], [-60, 0]], [[30, 0], [60, 0]]);
  await expect.poll(async () => (await view(widget))[2] / start[2]).toBeLessThan(0.6);
  const zoomed = await view(widget);
  await touch(page, widget, [[0, 60], [0, -60]]);
  await expect.poll(async () => (await view(widget))[1] - zoomed[1]).toBeGreaterThan(40);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a tap names a mark, and a press on the diagram closes the legend", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim>${inline(`queue = [{ name = "jobs" }]`)}</hopscope-sim>`);
  await widget.locator(".node.queue .body").tap({ force: true });
  await expect(widget.getByRole("tooltip")).toContainText("Queue: keeps messages");
  await button(widget, "Legend").tap();
  await expect(widget.getByRole("group", { name: "Legend" })).toBeVisible();
  await widget.locator(".picture").click({ position: { x: 2, y: 60 } });
  await expect(widget.getByRole("group", { name: "Legend" })).toBeHidden();
});
