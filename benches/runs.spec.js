// Whole runs: against SimPy, in wasm against native, and at ten times the size.
import { spawnSync } from "node:child_process";

import { expect, test } from "../tests/browser/host.js";

const MILLION = 1_000_000;

function workQueue({ messages, workers = 3, every = "1ms" }) {
  const worker = (_, index) => `{ name = "w${index}", queue = "jobs", prefetch = 1, work = "2ms" }`;
  return `queue = [{ name = "jobs" }]
    producer = [{ name = "api", send = [{ key = "jobs", every = "${every}", count = ${messages} }] }]
    consumer = [${Array.from({ length: workers }, worker)}]`;
}

/** The best of three, with the peak of the process's memory. */
function measure(command, input = "") {
  const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    const { stdout, stderr, status } = spawnSync("time", ["--format=%M", ...command], { input, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1000, stdout };
  });
  return runs.toSorted((a, b) => a.seconds - b.seconds)[0];
}

const done = ({ consumers }) => Object.values(consumers).reduce((sum, it) => sum + it.done, 0);

function native(size) {
  const run = measure(["target/release/hopscope", "run", "--json", "-"], workQueue(size));
  expect(done(JSON.parse(run.stdout))).toBe(size.messages);
  return run;
}

test.describe.configure({ timeout: 300_000 });

test("a million messages, against SimPy and in wasm", async ({ host, page }) => {
  const [ours, simpy] = [native({ messages: MILLION }), measure(["python3", "benches/work_queue.py", `${MILLION}`])];
  expect(Number(simpy.stdout)).toBe(MILLION);
  await host.show("");
  const inWasm = async ([site, text]) => {
    const { run } = await import(`${site}/hopscope.js`);
    const runs = [];
    for (let turn = 0; turn < 3; turn++) {
      const start = performance.now();
      runs.push({ totals: await run(text), seconds: (performance.now() - start) / 1000 });
    }
    return runs.toSorted((a, b) => a.seconds - b.seconds)[0];
  };
  const wasm = await page.evaluate(inWasm, [host.site, workQueue({ messages: MILLION })]);
  expect(wasm.totals).toEqual(JSON.parse(ours.stdout));
  const [lead, lag] = [simpy.seconds / ours.seconds, wasm.seconds / ours.seconds];
  console.log(`native ${ours.seconds.toFixed(2)} s; SimPy ${simpy.seconds.toFixed(2)} s: ${lead.toFixed(1)} times as fast`);
  console.log(`wasm ${wasm.seconds.toFixed(2)} s: ${lag.toFixed(2)} times the native time`);
  expect.soft(lead).toBeGreaterThanOrEqual(5);
  expect.soft(lag).toBeLessThanOrEqual(2);
});

const TENFOLD = {
  messages: [{ messages: MILLION / 5 }, { messages: 2 * MILLION }],
  backlog: [{ messages: MILLION / 10, every: "0s" }, { messages: MILLION, every: "0s" }],
  consumers: [{ messages: MILLION / 5, workers: 100 }, { messages: MILLION / 5, workers: 1000 }],
};

for (const [what, sizes] of Object.entries(TENFOLD)) {
  test(`ten times the ${what}`, () => {
    const [usual, large] = sizes.map(native);
    const ratio = large.seconds / usual.seconds;
    const told = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s and ${megabytes.toFixed(0)} MB`;
    console.log(`ten times the ${what}: ${told(large)}, against ${told(usual)}; ${ratio.toFixed(1)} times the time`);
    expect.soft(ratio).toBeLessThanOrEqual(12);
    if (what === "messages") expect(large.megabytes / usual.megabytes).toBeLessThan(1.5);
  });
}
