// An edit, an undo and a keystroke in Send: among 5,000 queues, against among 50.
import { expect, test } from "../tests/browser/app.js";

const TURNS = 9;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each exchange has ten queues. One has a producer, whose Send form is typed in. */
const system = (queues) => ({
  exchange: many(queues / 10, (index) => ({ name: `x${index}`, type: "topic" })),
  queue: many(queues, (index) => ({ name: `queue-${index}` })),
  binding: many(queues, (index) => ({ source: `x${Math.floor(index / 10)}`, queue: `queue-${index}`, key: `key.${index}` })),
  producer: [{ name: "api", exchange: "x0" }],
});

/** The median of the main thread's work from a key press until the page is at rest, in seconds. */
async function cost(page, prepare, key) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const worked = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
    return (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const costs = [];
  for (let turn = 0; turn < TURNS; turn++) {
    await prepare(turn);
    const before = await worked();
    await page.keyboard.press(key);
    costs.push((await worked()) - before);
  }
  return costs.toSorted((a, b) => a - b)[Math.floor(TURNS / 2)];
}

async function costs(app, page, queues) {
  await app.open(`${queues}.json`, JSON.stringify(system(queues)));
  await expect(page.getByRole("heading", { name: `${queues}.json` })).toBeVisible({ timeout: 30_000 });
  await expect(app.button("Menu")).toBeFocused();
  const find = async (name) => {
    await page.getByLabel("Search by name").fill(name);
    await page.getByRole("option", { name }).first().click();
    await expect(app.field("Name")).toHaveValue(name);
  };
  await find("queue-0");
  const name = app.field("Name");
  const edit = await cost(page, (turn) => name.fill(`renamed-${turn}`), "Enter");
  await expect(app.node(`queue renamed-${TURNS - 1}`)).toBeVisible();
  const undo = await cost(page, () => app.button("Fit").focus(), "Control+z");
  await expect(app.node("queue queue-0")).toBeVisible();
  await find("api");
  const key = page.locator(".send").getByLabel("Routing key");
  const keystroke = await cost(page, () => key.focus(), "k");
  await expect(key).toHaveValue(/k{9}/);
  return { edit, undo, keystroke };
}

test("an edit, an undo and a keystroke in Send", async ({ app, page }) => {
  test.setTimeout(300_000);
  await app.visit("sandbox");
  const [small, large] = [await costs(app, page, 50), await costs(app, page, 5000)];
  for (const what of Object.keys(small)) {
    const [ratio, told] = [large[what] / small[what], (seconds) => `${(seconds * 1000).toFixed(1)} ms`];
    console.log(`${what}: ${told(large[what])} among 5,000 queues, against ${told(small[what])} among 50; ${ratio.toFixed(1)} times`);
    expect.soft(ratio, what).toBeLessThanOrEqual(3);
  }
});
