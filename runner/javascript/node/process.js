// Node's `process`.
import { Buffer } from "buffer";
import EventEmitter from "events";

import * as host from "../../worker/host.js";
import * as clock from "../clock.js";
import * as loop from "../event-loop.js";
import * as output from "../output.js";

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGKILL: 9, SIGTERM: 15 };

let isExiting = false;

function standardStream(isError) {
  const decoder = new TextDecoder();
  return Object.assign(new EventEmitter(), {
    write(chunk, ...rest) {
      output.print(typeof chunk === "string" ? chunk : decoder.decode(Buffer.from(chunk), { stream: true }), isError);
      if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
      return true;
    },
  });
}

/** The worker goes on for a moment, unheard. The throw leaves the program's code. */
function end(code) {
  output.releaseAll();
  host.exit(code);
  throw new Error("the process has exited");
}

/** Without a listener, a signal ends the process. */
export function signal(name) {
  if (!process.emit(name, name)) end(128 + SIGNAL_NUMBERS[name]);
}

const nanoseconds = () => Math.round(clock.uptime() * 1e6);

function hrtime([seconds, nanos] = [0, 0]) {
  const passed = nanoseconds() - seconds * 1e9 - nanos;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

export const process = Object.assign(new EventEmitter(), {
  argv: [],
  env: {},
  exitCode: undefined,
  pid: 1000 + Math.floor(Math.random() * 30_000),
  platform: "linux",
  version: "v22.0.0",
  versions: { node: "22.0.0" },
  stdout: standardStream(false),
  stderr: standardStream(true),
  // It never has input.
  stdin: Object.assign(new EventEmitter(), { resume() {}, pause() {}, setEncoding() {} }),
  cwd: () => "/",
  uptime: () => clock.uptime() / 1000,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  nextTick: (callback, ...values) => void loop.ticks.push(() => callback(...values)),
  emitWarning: (warning) => output.print(`Warning: ${warning.message ?? warning}\n`, true),
  exit(code = process.exitCode) {
    process.exitCode = code;
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", code ?? 0);
    }
    end(Number(process.exitCode ?? 0));
  },
  kill(pid, name = "SIGTERM") {
    if (pid !== process.pid) throw Object.assign(new Error("kill ESRCH"), { code: "ESRCH" });
    if (name !== "SIGKILL" && process.listenerCount(name)) loop.inputs.push(() => signal(name));
    else end(128 + SIGNAL_NUMBERS[name]);
    return true;
  },
});
