// The module for manifests, which the page and the widget fetch only when they need it.
import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";

const OPERATOR = readFileSync("tests/fixtures/manifests/operator.yaml", "utf8");
const CLIENTS = "consumer = [{ name = 'worker', vhost = 'shop', queue = 'billing' }]";
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

function watchModule(page) {
  const requests = [];
  page.context().on("request", (request) => request.url().endsWith("/manifests.wasm") && requests.push(request));
  return requests;
}

test("files from the front page open as one system, under a strict policy", async ({ app, page }) => {
  await page.route(/\/$/, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.goto("");
  await page.locator(".front input[type=file]").setInputFiles([file("topology.yaml", OPERATOR), file("clients.toml", CLIENTS)]);
  await expect(app.node("consumer worker")).toBeVisible();
  await expect(app.diagram).toContainText("billing");
});

test("the page fetches the module for the first export that needs it", async ({ app, page }) => {
  const requests = watchModule(page);
  await app.visit("example/direct");
  await app.menu("Export");
  await expect(page.getByRole("dialog")).toContainText("import pika");
  expect(requests).toHaveLength(0);
  for (const [format, text] of [["Kubernetes", "kind: Exchange"], ["Terraform", "rabbitmq_exchange"], ["AsyncAPI", "asyncapi:"]]) {
    await app.button(format).click();
    await expect(page.getByRole("dialog")).toContainText(text);
  }
  expect(requests).toHaveLength(1);
});

test("the element fetches the module for a manifest, and the JS API reads one", async ({ page }) => {
  const requests = watchModule(page);
  await page.goto("embed.html#/example/direct");
  const queuesOf = (text) =>
    page.locator("hopscope-sim").evaluate(async (widget, text) => {
      await widget.load(text);
      return Object.keys(widget.snapshot().queues);
    }, text);
  expect(await queuesOf('{"queues": [{"name": "plain"}]}')).toEqual(["plain"]);
  expect(requests).toHaveLength(0);
  expect(await queuesOf(OPERATOR)).toEqual(["billing"]);

  const { Simulation, run } = await import("../../dist/hopscope.js");
  expect(Object.keys((await run(OPERATOR)).queues)).toEqual(["billing"]);
  const simulation = await Simulation.create();
  expect(simulation.load(OPERATOR)).toEqual([]);
  simulation.free();
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("the module is kept once it has been used", async ({ app, page, context }) => {
    const isKept = () => page.evaluate(async () => Boolean(await caches.match("manifests.wasm")));
    await app.visit("sandbox");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await isKept()).toBe(false);
    await app.open("topology.yaml", OPERATOR.replaceAll("billing", "online"));
    await expect(app.diagram).toContainText("online");
    await expect.poll(isKept).toBe(true);

    await context.setOffline(true);
    await page.reload();
    await app.open("topology.yaml", OPERATOR.replaceAll("billing", "offline"));
    await expect(app.diagram).toContainText("offline");
  });
});
