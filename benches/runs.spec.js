// Whole runs: against SimPy and nexosim, in wasm against native, and at ten times the size.
import { expect, test } from "../tests/browser/host.js";
import { compare, measure } from "./timing.js";

const MILLION = 1_000_000;

function workQueue({ messages, workers = 3, every = "1ms", body = '""' }) {
  const worker = (_, index) => `{ name = "w${index}", queue = "jobs", prefetch = 1, work = "2ms" }`;
  return `queue = [{ name = "jobs" }]
    producer = [{ name = "api", send = [{ key = "jobs", body = ${body}, every = "${every}", count = ${messages} }] }]
    consumer = [${Array.from({ length: workers }, worker)}]`;
}

const done = ({ consumers }) => Object.values(consumers).reduce((sum, it) => sum + it.done, 0);

function native(size) {
  const run = measure(["target/release/hopscope", "run", "--json", "-"], workQueue(size));
  expect(done(JSON.parse(run.stdout))).toBe(size.messages);
  return run;
}

test.describe.configure({ timeout: 300_000 });

const million = () => native({ messages: MILLION });

test("a million messages, against SimPy", async () => {
  const { usual, other, ratio } = await compare(million, () => measure(["python3", "benches/work_queue.py", `${MILLION}`]));
  expect(Number(other.stdout)).toBe(MILLION);
  console.log(`native ${usual.seconds.toFixed(2)} s; SimPy ${other.seconds.toFixed(2)} s: ${ratio.toFixed(1)} times as fast`);
  expect(ratio).toBeGreaterThanOrEqual(20);
});

test("a million messages, against nexosim", async () => {
  const { usual, other, ratio } = await compare(() => measure(["target/nexosim/release/work-queue", `${MILLION}`]), million);
  expect(Number(usual.stdout)).toBe(MILLION);
  console.log(`native ${other.seconds.toFixed(2)} s; nexosim ${usual.seconds.toFixed(2)} s: ${ratio.toFixed(2)} times its time`);
  expect(ratio).toBeLessThanOrEqual(1);
});

test("a million messages in wasm, against native", async ({ host, page }) => {
  await host.show("");
  const inWasm = async ([site, text]) => {
    const { run } = await import(`${site}/hopscope.js`);
    const start = performance.now();
    return { totals: await run(text), seconds: (performance.now() - start) / 1000 };
  };
  const { usual, other, ratio } = await compare(million, () => page.evaluate(inWasm, [host.site, workQueue({ messages: MILLION })]));
  expect(other.totals).toEqual(JSON.parse(usual.stdout));
  console.log(`wasm ${other.seconds.toFixed(2)} s: ${ratio.toFixed(2)} times the native time`);
  expect(ratio).toBeLessThanOrEqual(1.5);
});

const TENFOLD = {
  messages: [{ messages: MILLION / 5 }, { messages: 2 * MILLION }],
  backlog: [{ messages: MILLION / 10, every: "0s" }, { messages: MILLION, every: "0s" }],
  "backlog, with a body for each message": [MILLION / 10, MILLION].map((messages) => ({ messages, every: "0s", body: '{ template = "{n}" }' })),
  consumers: [{ messages: MILLION / 5, workers: 100 }, { messages: MILLION / 5, workers: 1000 }],
};

for (const [what, sizes] of Object.entries(TENFOLD)) {
  test(`ten times the ${what}`, async () => {
    const { usual, other: large, ratio } = await compare(...sizes.map((size) => () => native(size)));
    const told = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s and ${megabytes.toFixed(0)} MB`;
    console.log(`ten times the ${what}: ${told(large)}, against ${told(usual)}; ${ratio.toFixed(1)} times the time`);
    expect.soft(ratio).toBeLessThanOrEqual(12);
    if (what === "messages") expect(large.megabytes / usual.megabytes).toBeLessThan(1.5);
    if (what.startsWith("backlog")) expect(large.megabytes).toBeLessThanOrEqual(120);
  });
}
