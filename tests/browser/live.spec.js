// The live page, with programs in pika and amqplib that run against a real `hopscope serve`.
import AxeBuilder from "@axe-core/playwright";

import { WCAG_22_AA } from "./app.js";
import { expect as baseExpect, test } from "./serve.js";

// Hops take real time.
const expect = baseExpect.configure({ timeout: 30_000 });

const counts = (page) => page.locator(".transport .counts");
const banners = (app) => app.diagram.getByRole("status");
const orders = (consumer) => consumer.lines.filter((line) => line.startsWith("got"));

test("clients appear by their connection names, and a message has its journey", async ({ app, page, serve }) => {
  await page.goto(serve.page);
  await expect(page.getByRole("heading", { name: "Start your program" })).toBeVisible();
  await expect(app.diagram).toContainText(`amqp://${new URL(serve.amqp).host}`);

  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  shop.type("tea");
  await expect(counts(page)).toContainText("1 done");
  expect(orders(warehouse)).toEqual(["got tea"]);
  for (const node of ["client shop", "exchange orders", "queue shipping", "client warehouse"]) {
    await expect(app.node(node)).toBeInViewport({ ratio: 1 });
  }

  await app.button("Why?").click();
  const journey = page.getByRole("complementary", { name: "Journey" });
  for (const text of ["tea", "shop published", "Every word fits", "warehouse acknowledged"]) await expect(journey).toContainText(text);
});

test("Hold keeps messages back, and each Step lets one through", async ({ app, page, serve }) => {
  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  await page.goto(serve.page);
  await app.button("Hold").click();
  await expect(app.button("Hold")).toHaveAttribute("aria-pressed", "true");
  shop.type("tea", "milk", "bread");
  await expect(banners(app)).toContainText("3 messages wait");
  expect(orders(warehouse)).toEqual([]);

  await app.button("Step").click();
  await expect(counts(page)).toContainText("1 done");
  await expect(banners(app)).toContainText("2 messages wait");
  expect(orders(warehouse)).toEqual(["got tea"]);

  await app.button("Hold").click();
  await expect.poll(() => orders(warehouse)).toEqual(["got tea", "got milk", "got bread"]);
  await expect(counts(page)).toContainText("3 done");
});

test("looking back does not stop the broker, and Live returns to the present", async ({ app, page, serve }) => {
  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  shop.type("tea");
  await page.goto(serve.page);
  await expect(counts(page)).toContainText("1 done");
  await app.button("Back").click();
  await expect(app.button("Live")).toHaveAttribute("aria-pressed", "false");

  const scrubber = page.getByRole("slider");
  const end = await scrubber.getAttribute("max");
  shop.type("milk");
  await warehouse.printed(/got milk/);
  await expect(scrubber).not.toHaveAttribute("max", end);
  await expect(counts(page)).toContainText("0 done");

  await app.button("Live").click();
  await expect(counts(page)).toContainText("2 done");
  await expect(app.button("Live")).toHaveAttribute("aria-pressed", "true");
});

test("dropping a connection reaches the program, and later messages wait in the queue", async ({ app, page, serve }) => {
  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  await page.goto(serve.page);
  await app.button("Broker").click();
  await page.getByRole("button", { name: /Drop the connection of .*warehouse/ }).click();
  await warehouse.printed(/closed/);
  shop.type("tea");
  await expect(app.node("queue shipping")).toContainText("1 ready");
});

test("a stopped server's history stays until the new run is asked for", async ({ page, serve }) => {
  const queue = page.getByRole("button", { name: "queue shipping" });
  const shop = await serve.publisher();
  await page.goto(serve.page);
  await expect(queue).toBeVisible();
  await shop.stop();
  await serve.server.stop();
  await expect(page.getByText("The server has stopped")).toBeVisible();

  await serve.start();
  const showNew = page.getByRole("button", { name: "Show the new run" });
  await expect(showNew).toBeVisible();
  await expect(queue).toBeVisible();
  await showNew.click();
  await expect(page.getByRole("heading", { name: "Start your program" })).toBeVisible();
});

test("axe finds nothing on the live page, and a phone has room for its controls", async ({ app, page, serve }) => {
  const violations = async () => (await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze()).violations;
  await page.goto(serve.page);
  await expect(page.getByRole("heading", { name: "Start your program" })).toBeVisible();
  expect(await violations()).toEqual([]);

  await serve.publisher();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  await app.button("Hold").click();
  await expect(banners(app)).toContainText("On hold");
  await app.button("Broker").click();
  expect(await violations()).toEqual([]);
  for (const name of ["Back", "Pause", "Step", "Live", "Hold", "Events"]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("a static site says how to start a server", async ({ page }) => {
  await page.goto("#/live");
  await expect(page.getByRole("main")).toContainText("hopscope serve");
});

test("a page that is opened once the history has lost its start still shows single messages", async ({ app, page, serve }) => {
  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  const MEGABYTES = 34;
  shop.type(...Array(MEGABYTES).fill("x".repeat(1 << 20)));
  await expect.poll(() => orders(warehouse).length).toBe(MEGABYTES);
  await page.goto(serve.page);
  await app.showEvents();
  await expect(page.getByRole("region", { name: "All messages" })).toContainText("Counted from");
  await expect(app.node("queue shipping")).toBeVisible();

  shop.type("tea");
  await expect(page.getByRole("log").filter({ hasText: "tea" }).first()).toBeVisible();
});
