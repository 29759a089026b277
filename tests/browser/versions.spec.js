// The version of RabbitMQ in the page: naming it, switching it, and running two side by side.
import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./app.js";

const TRANSIENT = `queue = [{ name = "cache", durable = false }]
consumer = [{ name = "reader", queue = "cache" }]`;

test.beforeEach(async ({ app }) => {
  await app.visit("sandbox");
  await expect(app.diagram.locator(".version")).toHaveText("RabbitMQ 4.3");
  await app.open("old.toml", TRANSIENT);
  await expect(app.diagram.locator(".version")).toHaveText("RabbitMQ 4.2");
});

test("after a switch, a refused queue's card has the broker's error, and Undo switches back", async ({ app }) => {
  await app.menu("Switch to RabbitMQ 4.3");
  await expect(app.node("queue cache")).toContainText("refused by 4.3");
  await app.node("queue cache").click();
  await expect(app.inspector).toContainText("transient_nonexcl_queues");
  await app.button("Undo").click();
  await expect(app.diagram.locator(".version")).toHaveText("RabbitMQ 4.2");
  await expect(app.node("queue cache")).not.toContainText("refused");
});

test("one click runs both versions, and lists what the upgrade changes", async ({ app, page }) => {
  await app.menu("Compare with RabbitMQ 4.3");
  await expect(app.diagram.locator(".version")).toHaveText(["RabbitMQ 4.2", "RabbitMQ 4.3"]);
  const panel = page.getByRole("complementary", { name: "Compare" });
  await expect(panel).toContainText("RabbitMQ 4.3 changes one thing.");
  await expect(panel).toContainText("Fix: Make it durable");
  expect((await new AxeBuilder({ page }).include(".comparison").analyze()).violations).toEqual([]);
});
