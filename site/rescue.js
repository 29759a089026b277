// If the wasm traps, says so and offers the drawing back. Nothing here calls into the wasm, whose
// state can no longer be trusted. src/web/rescue.rs keeps `hopscopeRescue` up to date.

const kit = (globalThis.hopscopeRescue = {
  message: "Hopscope has stopped because of a fault of its own.",
  download: "Download your drawing",
  restart: "Start again",
  drawing: "",
  isShown: false,
});

function rescue(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError || /call stack|too much recursion/.test(error?.message);
  if (!isTrap || document.querySelector(".rescue")) return;
  const { message, download, restart, drawing, isShown } = kit;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const dialog = make("dialog", { className: "rescue", role: "alertdialog", ariaLabel: message, dir: "auto" });
  dialog.append(make("p", { textContent: message }));
  if (drawing) {
    const href = URL.createObjectURL(new Blob([drawing]));
    dialog.append(make("a", { className: "button", textContent: download, href, download: "drawing.toml" }));
  }
  const onclick = () => {
    if (!isShown) history.replaceState(null, "", "#/learn");
    location.reload();
  };
  dialog.append(make("button", { textContent: restart, onclick }));
  document.body.append(dialog);
  dialog.showModal();
}

addEventListener("error", (event) => rescue(event.error));
addEventListener("unhandledrejection", (event) => rescue(event.reason));
