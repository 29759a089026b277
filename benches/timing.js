// Times processes against each other.
import { spawnSync } from "node:child_process";

import { expect } from "../tests/browser/host.js";

/** With the peak of the process's memory. */
export function measure(command, input = "", output = "pipe") {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync("time", ["--format=%M", ...command], { input, encoding: "utf8", stdio: ["pipe", output, "pipe"] });
  expect(status, stderr).toBe(0);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1000, stdout };
}

/** A shared machine's speed drifts, so the two take turns, and the pair with the median ratio counts. */
export async function compare(baseline, work) {
  const pairs = [];
  while (pairs.length < 5) {
    const [usual, other] = [await baseline(), await work()];
    pairs.push({ usual, other, ratio: other.seconds / usual.seconds });
  }
  return pairs.toSorted((a, b) => a.ratio - b.ratio)[2];
}
