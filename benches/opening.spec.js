// The longest that the page does not answer while a large file opens.
import { expect, test } from "../tests/browser/app.js";

function definitions(queues) {
  const list = (length, item) => Array.from({ length }, (_, index) => item(index));
  const exchanges = list(queues / 10, (index) => ({ name: `x${index}`, type: "topic" }));
  const binding = (index) => ({
    source: `x${(index * 7 + Math.floor(index / queues)) % exchanges.length}`,
    destination: `q${index % queues}`,
    destination_type: "queue",
    routing_key: `key.${index}`,
  });
  return JSON.stringify({ exchanges, queues: list(queues, (index) => ({ name: `q${index}` })), bindings: list(4 * queues, binding) });
}

test("the longest slice of opening 5,000 queues, against all of it", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.button("Pause").click();
  await page.evaluate(() => {
    globalThis.tasks = [];
    const note = (list) => globalThis.tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await app.open("large.json", definitions(5000));
  await expect(page.getByRole("heading", { name: "large.json", exact: true })).toBeVisible({ timeout: 30_000 });
  await page.waitForTimeout(1000);
  const tasks = await page.evaluate(() => globalThis.tasks);
  const [longest, all] = [Math.max(...tasks), tasks.reduce((sum, task) => sum + task)];
  console.log(`opening: ${all.toFixed(0)} ms of work, ${longest.toFixed(0)} ms of it at once; ratio ${(longest / all).toFixed(2)}`);
  expect(longest / all).toBeLessThanOrEqual(1 / 3);
});
