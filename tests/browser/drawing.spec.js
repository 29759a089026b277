// Drawing a system by mouse and by touch, and editing it in the inspector.
import { expect, test } from "./app.js";

test("a system drawn from nothing carries a message", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.showEvents();
  await app.menu("New");
  for (const kind of ["producer", "exchange", "queue", "consumer"]) await app.add(kind);
  await app.connect("producer producer-1", "exchange exchange-1");
  await app.connect("exchange exchange-1", "queue queue-1");
  await app.fill("Binding key", "image");
  await app.connect("queue queue-1", "consumer consumer-1");
  await app.select("producer producer-1");
  await page.locator(".send").getByLabel("Routing key").fill("image");
  await app.button("Send").click();
  await app.speedUp();
  await expect(app.log).toContainText("producer-1 published “hello” to exchange-1 with the key image");
  await expect(app.node("consumer consumer-1")).toContainText("1 done");
});

test("from an empty sandbox, each link that is dropped on empty paper makes the next node", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.menu("New");
  await app.button("Add a producer").click();
  for (const [from, kind] of [["producer producer-1", "exchange"], ["exchange exchange-1", "queue"], ["queue queue-1", "consumer"]]) {
    const port = await app.reach(from, ".port");
    await app.drag(port, { x: port.x + 220, y: port.y });
    await expect(app.button(`Add ${kind}`)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(app.field("Name")).toBeFocused();
  }
  await app.button("Close").click();
  await app.button("Send").click();
  await app.speedUp();
  await expect(app.node("consumer consumer-1")).toContainText("1 done");
});

test("targets light up, and an invalid drop says why", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.connect("exchange orders", "consumer archiver", async () => {
    await expect(page.locator(".node.target")).toHaveCount(4);
  });
  await expect(page.getByRole("alert")).toContainText("Put a queue between them");
  await expect(app.button("Undo")).toHaveCount(0);
});

test("nodes move together, are deleted, and come back with undo", async ({ app, page }) => {
  await app.visit("sandbox");
  const [first, second] = [await app.centre("consumer worker-1"), await app.centre("consumer worker-2")];
  await page.keyboard.down("Shift");
  await app.drag({ x: first.x + 90, y: first.y - 20 }, second);
  await page.keyboard.up("Shift");
  await expect(app.inspector).toContainText("2 things");
  await app.drag(first, { x: first.x + 60, y: first.y });
  expect((await app.centre("consumer worker-2")).x).toBeGreaterThan(second.x + 50);
  await page.keyboard.press("Delete");
  await expect(app.node("consumer worker-1")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await app.button("Undo").click();
  expect(await app.centre("consumer worker-2")).toEqual(second);
  await app.button("Redo").click();
  expect(await app.centre("consumer worker-2")).not.toEqual(second);
});

test("the view pans, zooms, and fits again", async ({ app, page }) => {
  await app.visit("sandbox");
  const start = await app.centre("producer shop");
  await app.drag({ x: start.x, y: start.y - 120 }, { x: start.x + 40, y: start.y - 90 });
  expect((await app.centre("producer shop")).x).toBeCloseTo(start.x + 40, 0);
  const width = async () => (await app.node("queue audit").locator(".body").boundingBox()).width;
  const before = await width();
  await page.mouse.wheel(0, -200);
  await expect.poll(width).toBeGreaterThan(before * 1.3);
  await app.button("Fit").click();
  expect(await app.centre("producer shop")).toEqual(start);
});

test("a refused edit shows RabbitMQ's error and keeps what was typed", async ({ app }) => {
  await app.visit("sandbox");
  await app.select("queue audit");
  await app.fill("Name", "amq.audit");
  await expect(app.inspector.getByRole("alert")).toContainText("ACCESS_REFUSED - queue name 'amq.audit'");
  await expect(app.field("Name")).toHaveValue("amq.audit");
  await expect(app.node("queue audit")).toBeVisible();
});

test("typing is kept through a run, and is applied when another node is clicked", async ({ app }) => {
  await app.visit("sandbox");
  await app.showEvents();
  await app.select("queue audit");
  await app.field("Name").fill("");
  await app.field("Name").pressSequentially("<b>trail", { delay: 60 });
  await app.select("queue billing");
  await expect(app.node("queue <b>trail")).toBeVisible();
  await expect(app.field("Name")).toHaveValue("billing");
  await expect(app.log).toContainText("The queue audit was deleted.");
});

test("a header's type decides whether it matches", async ({ app, page }) => {
  await app.visit("example/headers");
  await app.speedUp();
  await expect(page.getByText("Nothing is left to happen")).toBeVisible();
  await page.keyboard.press("m");
  const bar = page.locator(".send");
  await bar.getByText("Headers, priority").click();
  await bar.getByLabel("Type", { exact: true }).nth(1).selectOption("text");
  await app.button("Send").click();
  await expect(app.node("queue inbox")).toContainText("4 ready");
  await expect(app.node("queue pager")).toContainText("1 ready");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a finger connects two nodes", async ({ app, page }) => {
    await app.visit("example/alternate-exchange");
    const touch = await page.context().newCDPSession(page);
    const [from, to] = [await app.centre("exchange fallback", ".port"), await app.centre("queue image")];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.button("fallback → image")).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
