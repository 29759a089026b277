// The page's memory in runs that never end, until its history has been at its bound for a while.
import { expect, test } from "../tests/browser/app.js";

const BUDGET_MB = 300;
/** Twice what the history keeps. */
const EVENTS = 3_000_000;

const run = (work, queue = "", body = '"an order"') => `pace = "flow"
speed = 60
queue = [{ name = "jobs", arguments = { ${queue} } }, { name = "dead", arguments = { x-max-length = 33000 } }]
producer = [{ name = "api", send = [{ key = "jobs", body = ${body}, every = "1ms" }] }]
consumer = [{ name = "a", queue = "jobs", prefetch = 1, work = "${work}" }]`;

const RUNS = {
  "a worker that keeps up": run("1ms"),
  "a backlog of 220,000 that turns over": run("10ms", "x-max-length = 220000"),
  "the same with a body for each message": run("10ms", "x-max-length = 220000", '{ template = "order {n}" }'),
  "33,000 dead letters that turn over": run("10ms", 'x-max-length = 1, x-dead-letter-exchange = "", x-dead-letter-routing-key = "dead"'),
  "a backlog that grows until the run stops": run("1s"),
};

for (const [title, scenario] of Object.entries(RUNS)) {
  test(`memory with ${title}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    await app.visit("sandbox");
    await app.open("endless.toml", scenario);
    const events = async () => Number(await page.getByRole("slider").inputValue());
    const isOver = async () => (await events()) > EVENTS || (await page.locator(".banner.bad").count()) > 0;
    await expect.poll(isOver, { timeout: 590_000 }).toBe(true);
    await app.button("Pause").click();

    const session = await page.context().newCDPSession(page);
    const { totalSize } = await session.send("Runtime.getHeapUsage");
    // A module's memory never shrinks, so this is its peak.
    const wasm = await page.evaluate(async () => (await globalThis.wasmBindings.default()).memory.buffer.byteLength);
    const megabytes = [wasm, totalSize].map((bytes) => Math.round(bytes / 1e6));
    console.log(`${title}: ${megabytes[0]} MB of wasm and ${megabytes[1]} MB of JS after ${await events()} events`);
    expect(megabytes[0] + megabytes[1]).toBeLessThan(BUDGET_MB);
  });
}
