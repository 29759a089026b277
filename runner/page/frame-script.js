// The frame's only script. It starts the worker that the page hands in, and only in a sandbox.
// It then removes itself, which shows that the Content-Security-Policy has let it run.
// Sites allow it by its hash, so a change of one character breaks them.
export const FRAME_SCRIPT = `
if (origin === "null") {
  onmessage = ({ source, data, ports: [toWorker, onFailure] }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(data));
    self.worker.onerror = (event) => onFailure.postMessage(event.message);
    self.worker.postMessage(null, [toWorker]);
  };
}
document.currentScript.remove();
`;
