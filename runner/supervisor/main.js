// Stands between the page and the worker that runs a program. However much that posts, the page gets
// one checked report of bounded size at a time.
import { Unavailable } from "../unavailable.js";
import { bytesOf, checkedOutput } from "./outputs.js";

const REPORT_BYTES = 256 << 10;
/** How long outputs wait for the end of their turn. */
const REPORT_EVERY_MS = 20;
/** More than the page lets a process be ahead, as the page has the better words for it. */
const MOST_WAITING_BYTES = 128 << 20;

/** @type {MessagePort} */
let page;
/** @type {Worker} */
let worker;
/** @type {"loading" | "waiting" | "turn" | "ended"} */
let phase = "loading";
/** What the page has yet to get. */
const reports = [];
let waitingBytes = 0;
let isPageBusy = false;
let timer;

function sendReport() {
  clearTimeout(timer);
  timer = undefined;
  if (isPageBusy || !reports.length) return;
  const { outputs, bytes } = reports.shift();
  waitingBytes -= bytes;
  isPageBusy = true;
  page.postMessage(outputs);
}

function scheduleReport() {
  if (phase !== "turn" || reports.length > 1) sendReport();
  else if (reports.length) timer ??= setTimeout(sendReport, REPORT_EVERY_MS);
}

function add(output) {
  if (output.ready || output.wait) phase = "waiting";
  if (output.exit || output.unavailable) {
    phase = "ended";
    worker.terminate();
  }
  if (!reports.length || reports.at(-1).bytes >= REPORT_BYTES) reports.push({ outputs: [], bytes: 0 });
  const bytes = bytesOf(output);
  reports.at(-1).outputs.push(output);
  reports.at(-1).bytes += bytes;
  waitingBytes += bytes;
  scheduleReport();
}

function crash(detail) {
  if (phase !== "ended") add(Unavailable.outputOf(detail));
}

function receive({ data }) {
  if (phase === "ended") return;
  const output = checkedOutput(data);
  if (!output) crash("invalid output");
  else if (!output.unavailable && phase !== (output.ready ? "loading" : "turn")) crash("output out of turn");
  else if (waitingBytes > MOST_WAITING_BYTES) crash("too much output");
  else add(output);
}

function obey({ data }) {
  if (data.start) {
    worker = new Worker(URL.createObjectURL(data.worker));
    worker.onmessage = receive;
    worker.onmessageerror = () => crash("invalid output");
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message?.slice(0, 200) ?? "the worker did not start");
    };
    worker.postMessage(data.start);
  } else if (data.received) {
    isPageBusy = false;
    scheduleReport();
  } else if (phase === "waiting") {
    phase = "turn";
    worker.postMessage(data.turn);
  }
}

self.onmessage = ({ ports }) => {
  [page] = ports;
  page.onmessage = obey;
};
