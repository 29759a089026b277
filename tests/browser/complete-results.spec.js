// No interface presents a partial result as complete.
import { expect, test } from "./app.js";

test("past the limit on messages, the JS API throws and gives no totals", async ({ app, page }) => {
  test.slow();
  await app.visit("glossary");
  const errors = await page.evaluate(async () => {
    const { Simulation } = await import(new URL("hopscope.js", location.href));
    const simulation = await Simulation.create(`
      exchange = [{ name = "x", type = "fanout" }]
      queue = [${Array.from({ length: 100 }, (_, index) => `{ name = "q${index}" }`)}]
      binding = [${Array.from({ length: 100 }, (_, index) => `{ source = "x", queue = "q${index}" }`)}]
      producer = [{ name = "p", exchange = "x", send = [{ every = "1ms" }] }]`);
    return [() => simulation.seek(5000), () => simulation.snapshot()].map((call) => {
      try {
        return call();
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(errors).toEqual(Array(2).fill(expect.stringContaining("the limit is 225000")));
});

test("a link that is made in mid-hop opens with the same picture and counts", async ({ app, page }) => {
  await app.visit("example/retry");
  await app.showEvents();
  await expect(app.log).toContainText("delivered", { timeout: 30_000 });
  await app.button("Share").click();
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  const picture = (await app.download("SVG")).bytes.toString();
  const counts = await page.locator(".ledger").textContent();

  await page.goto("about:blank");
  await page.goto(address);
  await app.showEvents();
  await expect(page.locator(".ledger")).toHaveText(counts);
  await app.button("Share").click();
  expect((await app.download("SVG")).bytes.toString()).toBe(picture);
});

test("an import's losses are still in the report after a reload", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("lossy.json", '{"queues": [{"name": "q"}], "bindings": [{"source": "gone", "destination": "q", "destination_type": "queue"}]}');
  await expect(page.locator(".report")).toContainText("no exchange 'gone'");
  await page.reload();
  await page.getByRole("button", { name: /^Report/ }).click();
  await expect(page.locator(".report")).toContainText("no exchange 'gone'");
});
