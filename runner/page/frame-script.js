// The frame's only script. It starts the worker that the page hands in.
// Sites allow it by its hash in their Content-Security-Policy, so a change of one character breaks them.
// Without its id it only removes itself, which shows the page that the policy lets it run.
export const FRAME_SCRIPT = `
if (document.currentScript.id === "sandbox") {
  onmessage = ({ source, data, ports: [toWorker, onFailure] }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(data));
    self.worker.onerror = (event) => onFailure.postMessage(event.message);
    self.worker.postMessage(null, [toWorker]);
  };
}
document.currentScript.remove();
`;
