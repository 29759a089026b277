// A stream, a hash ring and a shovel in the page.
import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./app.js";

const SYSTEM = `
exchange = [{ name = "shards", type = "x-consistent-hash" }]
queue = [{ name = "log", arguments.x-queue-type = "stream" }, { name = "outbox" }]
binding = [{ source = "shards", queue = "outbox", key = "2" }]
producer = [{ name = "shop", exchange = "shards", send = [{ key = "ann", count = 2 }] }]
consumer = [{ name = "audit", queue = "log", prefetch = 1, arguments.x-stream-offset = "first" }]

[[parameter]]
component = "shovel"
name = "move"
value = { src-uri = "amqp://", src-queue = "outbox", dest-uri = "amqp://", dest-queue = "log" }
`;

test("a message passes a ring and a shovel, and stays in the stream after it is read", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("system.toml", SYSTEM);
  await app.speedUp();
  await expect(app.node("consumer audit")).toContainText("2 done", { timeout: 30_000 });
  await expect(app.node("consumer audit")).toContainText("at offset 2");
  await expect(app.node("queue log")).toContainText("2 kept");
  await expect(app.node("shovel move")).toContainText("2 moved");

  await app.select("exchange shards");
  await expect(app.inspector).toContainText("Buckets");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.select("shovel move");
  await app.field("Acknowledges").selectOption("no-ack");
  await expect(app.node("shovel move")).toContainText("no-ack");
});
