// The worker that runs a JavaScript program, as Node would.
import "./globals.js";

import * as host from "../worker/host.js";
import { BUILT_IN } from "./built-in.js";
import { lineOfRefusal, watchAmqplib } from "./causes.js";
import * as clock from "./clock.js";
import * as loop from "./event-loop.js";
import { createLoader, placeOf } from "./loader.js";
import { deliver, hasOpenSocket } from "./node/net.js";
import { process, signal } from "./node/process.js";
import { inspect } from "./node/util.js";
import * as output from "./output.js";
import { withoutInternalFrames } from "./stack.js";

/** Node's exit code for a top-level `await` that can never go on. */
const UNSETTLED_AWAIT = 13;

function fail(error) {
  const { file, line } = placeOf(error) ?? { line: lineOfRefusal(error) };
  output.releaseAll();
  host.error(`${error instanceof Error ? "" : "Uncaught "}${withoutInternalFrames(inspect(error))}`, file, line);
  process.exit(1);
}

function handleUncaught(error, promise) {
  try {
    if (promise && process.emit("unhandledRejection", error, promise)) return;
    if (process.emit("uncaughtException", error, promise ? "unhandledRejection" : "uncaughtException")) return;
  } catch (inListener) {
    fail(inListener);
  }
  fail(error);
}

function beginTurn(turn) {
  clock.beginTurn(turn);
  output.beginTurn();
  for (const input of turn.inputs) loop.inputs.push(() => (input.interrupt ? signal("SIGINT") : deliver(input)));
}

/** Returns when to go on, or nothing if the process has nothing left to wait for. */
async function runTurn() {
  const { wake, due, isAlive } = await loop.runTurn();
  if (isAlive || hasOpenSocket()) return { wake: output.nextDue() ?? wake, due: output.nextDue() ?? due };
}

host.serve(async ({ name, arguments: words, files }) => {
  process.argv = ["node", `/${name}`, ...words];
  loop.catchUncaught(handleUncaught);
  watchAmqplib(fail);
  const runMain = createLoader(files, BUILT_IN, name);
  let isAwaiting = false;

  beginTurn(await host.ready());
  await loop.runCallback(() => {
    isAwaiting = Boolean(runMain()?.finally(() => (isAwaiting = false)));
  });
  for (;;) {
    let until = await runTurn();
    if (!until) {
      await loop.runCallback(() => process.emit("beforeExit", process.exitCode ?? 0));
      until = await runTurn();
    }
    if (!until) break;
    beginTurn(await host.wait(until));
  }
  await loop.runCallback(() => {
    if (isAwaiting) process.emitWarning("Detected unsettled top-level await");
    process.exit(process.exitCode ?? (isAwaiting ? UNSETTLED_AWAIT : 0));
  });
});
