// Lint checks this against hopscope.d.ts, and a browser test runs it.
import { Simulation, type Snapshot } from "hopscope";

const lines: string[] = [];
const widget = document.querySelector("hopscope-sim")!;
widget.addEventListener("hopscope-event", ({ detail }) => {
  if (detail.kind === "route") lines.push(`routed ${detail.message?.key}`);
});

async function main() {
  await widget.ready;
  widget.seek(0);

  const simulation = await Simulation.create('queue = [{ name = "jobs" }]');
  simulation.publish({ key: "jobs", body: "photo", headers: { size: 3 }, priority: 1 });
  const totals: Snapshot = simulation.snapshot();
  lines.push(`${totals.queues.jobs.ready} ready`);
  try {
    // @ts-expect-error The types know the keys, as the engine does.
    simulation.publish({ routingKey: "jobs" });
  } catch {
    lines.push("refused");
  }
  document.querySelector("output")!.textContent = lines.join(", ");
}

main();
