// What a widget costs its page: what its code is spent on, and the CPU time when most widgets are out of sight.
import { readFileSync } from "node:fs";
import { expect, inline, test } from "../tests/browser/host.js";
import { functions } from "./wasm-functions.js";

const PARTS = {
  "reading and writing scenarios": /serde|toml|miniz|base64|hopscope_engine::(scenario|link)/,
  "words": /fluent|intl_|unic_|hopscope_view::explain/,
  "layout": /sugiyama|petgraph|hashbrown|hopscope_view::scene::diagram/,
  "the broker and its clients": /regex_lite|hopscope_broker(?!::collections)|hopscope_engine::sim/,
  "the timeline and the picture": /hopscope(?!_broker)|engine_/,
  "collections and the standard library": /./,
};

test("what the engine's code is spent on", () => {
  const bytes = Object.fromEntries(Object.keys(PARTS).map((part) => [part, 0]));
  for (const { name, size } of functions(readFileSync("target/widget-parts/hopscope_bg.wasm"))) {
    // A generic function counts for the crate that defines it.
    const owner = name.includes("serde") ? name : name.match(/\w[\w:[\]]*/)[0].replace(/\[\w+\]/g, "");
    bytes[Object.keys(PARTS).find((part) => PARTS[part].test(owner))] += size;
  }
  const total = Object.values(bytes).reduce((a, b) => a + b);
  expect(total).toBeGreaterThan(0);
  for (const [part, size] of Object.entries(bytes)) console.log(`${((100 * size) / total).toFixed(0).padStart(7)} %   ${part}`);
});

test("twenty widgets with two in view, against two", async ({ host, page, browser }) => {
  test.setTimeout(180_000);
  const widget = `<hopscope-sim autoplay>${inline(`
    queue = [{ name = "jobs" }]
    producer = [{ name = "api", send = [{ key = "jobs", every = "1s" }] }]
    consumer = [{ name = "worker", queue = "jobs", work = "1s" }]`)}</hopscope-sim>`;
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const costs = { 2: 0, 20: 0 };
  // In turns, so that a drift in the machine's load falls on both.
  for (const count of [2, 20, 20, 2, 2, 20]) {
    await host.show(widget.repeat(count));
    await page.waitForTimeout(2000);
    const before = await cpuSeconds();
    await page.waitForTimeout(5000);
    costs[count] += (await cpuSeconds()) - before;
    const moved = await page.evaluate(() => [...document.querySelectorAll("hopscope-sim")].filter((it) => it.snapshot().time_ms > 0).length);
    expect(moved).toBe(2);
  }
  console.log(`CPU of all browser processes: 20 widgets ${costs[20].toFixed(2)} s, 2 widgets ${costs[2].toFixed(2)} s; ratio ${(costs[20] / costs[2]).toFixed(2)}`);
  expect(costs[20] / costs[2]).toBeLessThanOrEqual(1.5);
});
