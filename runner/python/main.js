// The worker that runs a Python program: Pyodide, with the stand-ins of stand_ins/.
import * as host from "../worker/host.js";
import { SPIN_SIGNAL, replaceClock } from "./clock.js";
import { loadPython } from "./load.js";

host.serve(async (start) => {
  const pyodide = await loadPython(start.assets);
  // What is written past sys.stdout and sys.stderr.
  pyodide.setStdout({ batched: (text) => host.print(`${text}\n`, false) });
  pyodide.setStderr({ batched: (text) => host.print(`${text}\n`, true) });

  const clock = replaceClock(pyodide);
  const asProgress = (output) => (...fields) => {
    clock.noteProgress();
    output(...fields);
  };
  pyodide.registerJsModule("_hopscope", {
    connect: host.connect,
    write: asProgress(host.write),
    close: host.close,
    print: asProgress(host.print),
    error: host.error,
    wait(wake, due, line) {
      clock.noteProgress();
      return host.wait({ wake, due, line }).then(clock.set);
    },
    exit(code) {
      host.exit(code);
      return new Promise(() => {});
    },
  });
  const { run } = pyodide.pyimport("stand_ins.main");
  try {
    await run.callPromising(start, clock.set(await host.ready()), SPIN_SIGNAL);
  } catch (error) {
    // With sys.stderr replaced, Pyodide gives a Python error no message.
    throw new Error(error.message || error.type, { cause: error });
  }
});
