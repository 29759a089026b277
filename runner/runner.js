// Runs programs for the page. crates/studio/src/programs/protocol.rs says what the commands and outputs are.
//
// page ── frame ── supervisor ── worker
// The frame has no origin and no network. The worker runs the program, and is not trusted.
// The supervisor checks what the worker posts, on a thread that the page does not need.
/* global LANGUAGES */
import { Unavailable } from "./unavailable.js";
import { createDownloads } from "./page/downloads.js";
import { checkBrowser, checkPolicy } from "./page/requirements.js";
import { openSandbox } from "./page/sandbox.js";

/**
 * @param {object} options
 * @param {(process: number, outputs: object[]) => void} options.onReport Never called during `send`, nor after a `kill`.
 * @param {(name: string) => Promise<Response>} options.fetchFile Fetches a file of the site's `code/`.
 */
export function createRunner({ onReport, fetchFile }) {
  const download = createDownloads(fetchFile);
  /** @type {Map<number, {sandbox?: ReturnType<typeof openSandbox>}>} */
  const processes = new Map();

  async function start({ process: id, language, ...program }) {
    const process = {};
    processes.set(id, process);
    const isAlive = () => processes.get(id) === process;
    const report = (outputs) => isAlive() && onReport(id, outputs);
    try {
      await checkPolicy();
      checkBrowser(language);
      const files = await download(LANGUAGES[language], (loading) => report([{ loading }]));
      const { "supervisor.js": supervisor, [`${language}.js`]: worker, ...assets } = files;
      if (isAlive()) process.sandbox = openSandbox(supervisor, { worker, start: { ...program, assets } }, report);
    } catch (error) {
      report([Unavailable.outputOf(error)]);
    }
  }

  function kill(id) {
    processes.get(id)?.sandbox?.close();
    processes.delete(id);
  }

  return {
    send(command) {
      if (command.start) start(command.start);
      else if (command.turn) processes.get(command.turn.process)?.sandbox?.giveTurn(command.turn);
      else kill(command.kill.process);
    },
    destroy: () => [...processes.keys()].forEach(kill),
  };
}
