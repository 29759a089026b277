// Going back, asking why, comparing and taking advice, as a learner would.
import { expect, test } from "./app.js";

const ledger = (page) => page.getByRole("region", { name: "All messages" });
const journey = (page) => page.getByRole("complementary", { name: "Message journey" });

async function skipToEnd(page) {
  const slider = page.getByRole("slider", { name: "Moment in the run" });
  await slider.fill(await slider.getAttribute("max"));
}

test("Back undoes a tick, and a line of the list goes to its moment", async ({ app, page }) => {
  await app.visit("example/topic");
  await app.showEvents();
  await app.rewind();
  await expect(app.button("Back")).toBeDisabled();
  await app.step(2);
  await expect(ledger(page)).toContainText("2 ready");
  await page.keyboard.press(",");
  await expect(ledger(page)).toContainText("0 ready");

  await skipToEnd(page);
  await expect(ledger(page)).toContainText("1 lost: no route");
  await app.log.getByText("routed it to").click();
  await expect(page.getByRole("timer")).toHaveText("00:02.0");
  await expect(ledger(page)).toContainText("0 lost");
});

test("a mark on the scrubber and a breakpoint both stop at the loss", async ({ app, page }) => {
  await app.visit("example/topic");
  await app.showEvents();
  await page.getByTitle(/^Loss at/).click();
  await expect(ledger(page)).toContainText("1 lost");

  await app.button("Restart").click();
  await app.button("Pause on").click();
  await page.getByLabel("A loss").check();
  await app.speedUp();
  await app.button("Play").click();
  await expect(ledger(page)).toContainText("1 lost");
  await expect(app.button("Play")).toBeVisible();
});

test("a click on a queued message shows its journey, and why it missed a queue", async ({ app, page }) => {
  await app.visit("example/topic");
  await skipToEnd(page);
  const box = await app.node("queue one-word").locator(".body").boundingBox();
  await page.mouse.click(box.x + box.width * 0.88, box.y + box.height / 2);
  await expect(journey(page)).toContainText("waits in one-word");
  await expect(journey(page)).toContainText("The queue has no consumer.");
  await expect(page.locator(".edge.lit")).toHaveCount(3);
  await expect(page.locator(".label.missed")).toHaveText(["✕ #.error"]);
  await journey(page).getByLabel("Why did it not reach").selectOption("queue errors");
  await expect(page.locator(".why-not")).toContainText("It wants error, and the key has info.");
});

test("bindings light up while a key is typed", async ({ app, page }) => {
  await app.visit("example/topic");
  await app.rewind();
  await app.select("producer app");
  await page.locator(".send").getByLabel("Routing key").fill("db.error");
  await expect(page.locator(".label.matched")).toHaveText(["✓ #.error"]);
  await expect(page.locator(".label.missed")).toHaveCount(2);
});

test("the list shows the wire, and is filtered", async ({ app, page }) => {
  await app.visit("example/fair-dispatch");
  await app.showEvents();
  await skipToEnd(page);
  await app.button("Wire").click();
  await page.getByLabel("Filter by message number").fill("3");
  await expect(app.log.locator("code")).toHaveText([/^basic.publish/, /^basic.deliver/, /^basic.ack/]);
  await page.getByLabel("Filter by node").selectOption("producer api");
  await expect(app.log.locator("code")).toHaveCount(1);
  await page.getByLabel("Filter by kind").selectOption("Losses");
  await expect(app.log).toHaveText("No event fits so far.");
});

test("a click on a chart goes to that time", async ({ app, page }) => {
  await app.visit("example/round-robin");
  await app.showEvents();
  await page.locator(".chart svg").first().click();
  await expect(page.getByRole("timer")).toHaveText(/^00:1[12]\.\d$/);
});

test("a copy is changed and compared, and is kept afterwards", async ({ app, page }) => {
  await app.visit("example/round-robin");
  await app.menu("Compare");
  await expect(page.getByText("They are still alike")).toBeVisible();
  for (const worker of ["consumer worker-1", "consumer worker-2"]) {
    await app.node(worker).last().press("Enter");
    await app.fill("Prefetch", "1");
  }
  await expect(page.getByRole("table", { name: "What differs" }).getByRole("row")).toHaveCount(3);
  await skipToEnd(page);
  await expect(page.getByRole("row", { name: /^Last done at/ }).getByRole("cell")).toHaveText(["24 s", "15 s"]);
  await app.button("End comparison").click();
  await app.visit("examples");
  await expect(page.getByRole("link", { name: "Round-robin (copy)" })).toBeVisible();
  await page.getByRole("link", { name: "Round-robin against fair dispatch" }).click();
  await expect(app.node("queue jobs")).toHaveCount(2);
});

test("advice is marked on its node, and its fix can be undone", async ({ app, page }) => {
  await app.visit("example/acks");
  const mark = app.node("consumer careless").locator(".advice");
  await expect(mark).toBeVisible();
  await page.getByRole("button", { name: /^Advice/ }).click();
  await app.button("Show").click();
  await app.inspector.getByRole("button", { name: "Acknowledge after the work" }).click();
  await expect(mark).toHaveCount(0);
  await app.button("Undo").click();
  await expect(mark).toBeVisible();
});

test("the sentence under the diagram leads to the journey, which gives its room back", async ({ app, page }) => {
  await app.visit("example/topic");
  await app.rewind();
  await app.step(2);
  await expect(app.log).toHaveText(/^1 logs sent a copy each to one-word and any-words\. Why\?$/);
  const { width } = await app.diagram.boundingBox();
  await app.button("Why?").click();
  await expect(journey(page)).toContainText("log.info");
  await app.button("Close").click();
  await expect.poll(async () => (await app.diagram.boundingBox()).width).toBe(width);
});
