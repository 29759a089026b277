// The legend, tooltips and text notes, in the page and in the widget.
import AxeBuilder from "@axe-core/playwright";
import { button, expect, inline, test } from "./host.js";

const violations = async (page) => (await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze()).violations;

test("the legend opens and closes by keyboard, and spells out the chips' letters", async ({ app, page }) => {
  await app.visit("example/headers");
  await app.button("Legend").press("Enter");
  const legend = page.getByRole("group", { name: "Legend" });
  await expect(legend.getByRole("listitem").filter({ hasText: "team=ops, urgent=false" })).toContainText("ops✕");
  await expect(legend.getByRole("listitem").filter({ hasText: "remaining TTL" }).locator(".fill-warn")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(legend).toBeHidden();
});

test("a resting pointer names a chip on the canvas, until it moves on", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("one.toml", `queue = [{ name = "jobs" }]\nproducer = [{ name = "api", send = [{ key = "jobs", priority = 4 }] }]`);
  await expect(app.node("queue jobs")).toContainText("1 ready");
  const queue = await app.node("queue jobs").locator(".body").boundingBox();
  await page.mouse.move(queue.x + queue.width - queue.height / 2, queue.y + queue.height / 2);
  await expect(page.getByRole("tooltip").locator("p")).toHaveText(["Message 1", "Routing key jobs", "Priority 4"]);
  await page.mouse.move(5, 400);
  await expect(page.getByRole("tooltip")).toBeHidden();
});

test("the keyboard's focus names a node", async ({ app, page }) => {
  await app.visit("example/hello-world");
  await app.node("producer sender").press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("Default exchange");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();
});

test("what is typed after adding a note is its text, and stays text", async ({ app, page }) => {
  await app.visit("example/direct");
  await app.add("note");
  await expect(app.field("Text")).toBeFocused();
  await page.keyboard.type("<b>Ask first</b>");
  await page.keyboard.press("Tab");
  const note = app.button("Note: <b>Ask first</b>");
  await expect(note).toHaveText("<b>Ask first</b>");
  await expect(note).toBeInViewport({ ratio: 1 });
  await note.press("Delete");
  await expect(note).toBeHidden();
});

test("the widget has notes, tooltips and a legend", async ({ host, page }) => {
  const scenario = inline(`queue = [{ name = "jobs" }]\nnote = [{ text = "Nobody reads this queue" }]`);
  const widget = await host.show(`<hopscope-sim>${scenario}</hopscope-sim>`);
  await expect(widget.locator(".text-note")).toHaveText("Nobody reads this queue");
  await expect(widget.getByRole("img", { name: /Nobody reads this queue/ })).toBeVisible();
  await widget.locator(".node.queue .body").hover({ force: true });
  await expect(widget.getByRole("tooltip")).toContainText("Queue: keeps messages");
  await button(widget, "Legend").click();
  await expect(widget.getByRole("group", { name: "Legend" })).toContainText("Redelivered");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(widget.getByRole("group", { name: "Legend" })).toBeHidden();
});
