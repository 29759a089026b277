// The frame of one process. Each has an origin of its own, so processes share nothing.
import { Unavailable } from "../unavailable.js";
import { addFrame } from "./frame.js";

/**
 * @param {Blob} supervisor Its script.
 * @param {{worker: Blob, start: object}} job The supervisor's first message.
 * @param {(outputs: object[]) => void} onReport
 */
export function openSandbox(supervisor, job, onReport) {
  const [channel, failures] = [new MessageChannel(), new MessageChannel()];
  const port = channel.port1;
  port.onmessage = ({ data: outputs }) => {
    onReport(outputs);
    port.postMessage({ received: true });
  };
  port.postMessage(job);
  failures.port1.onmessage = ({ data }) => onReport([Unavailable.outputOf(data ?? "supervisor.js")]);
  const onLoad = ({ contentWindow }) => contentWindow.postMessage(supervisor, "*", [channel.port2, failures.port2]);
  const frame = addFrame({ isSandboxed: true, onLoad });

  return {
    giveTurn: (turn) => port.postMessage({ turn }),
    /** The workers end with their frame. */
    close() {
      port.close();
      failures.port1.close();
      frame.remove();
    },
  };
}
