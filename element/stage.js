// The diagram, fitted to the room that it has unless it is too large to read.
import { Camera } from "./camera.js";
import { html, whenChanged } from "./dom.js";

const LARGEST_ZOOM = 1.15;
/** Below this zoom a small diagram's names are enlarged so that they stay readable, by at most the factor below. */
const SMALL_ZOOM = 0.7;
const LARGEST_NAME_SCALE = 1.3;

export class Stage {
  // What moves has a layer of its own, so that the rest need not be painted for each frame.
  #layers = [html("svg", { role: "img" }), html("svg", { class: "moving", "aria-hidden": true })];
  element = html("div", { class: "picture" }, ...this.#layers);
  #size;
  #bounds;
  #engine;
  #onMove;
  #ring = html("svg", { "aria-hidden": true });
  #observer = new ResizeObserver(() => this.measure());
  camera;

  // The engine escapes all text in its markup.
  #showTopology = whenChanged((markup) => (this.#layers[0].innerHTML = markup));
  #showSprites = whenChanged((markup) => (this.#layers[1].innerHTML = markup));

  /** `onMove` is called when another part of the diagram has come into view. */
  constructor(label, engine, onMove) {
    [this.#engine, this.#onMove] = [engine, onMove];
    this.camera = new Camera(this.element, engine.isLarge(), () => this.#showView());
    this.#layers[0].setAttribute("aria-label", label);
    this.#observer.observe(this.element);
  }

  destroy() {
    this.#observer.disconnect();
  }

  /** Fits the diagram, and its direction, to the element's size. It has none while the overview is open. */
  measure() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (!this.#size.width) return;
    this.#engine.setViewSize(this.#size.width, this.#size.height);
    this.#bounds = this.#engine.status().bounds;
    this.#fit();
  }

  showBounds(bounds) {
    if (String(bounds) === String(this.#bounds)) return;
    this.#bounds = bounds;
    this.#fit();
  }

  drawTopology() {
    if (this.#isReady) this.#showTopology(this.#engine.topology(this.#crop));
  }

  drawSprites() {
    if (this.#isReady) this.#showSprites(this.#engine.sprites(this.#crop));
  }

  /** A large diagram is drawn only once it is known which part is in view. */
  get #isReady() {
    return this.camera.view || !this.#engine.isLarge();
  }

  get #crop() {
    return this.camera.isMovable ? this.camera.view : [];
  }

  /** Draws a ring around the place with this centre and size. An empty list removes it. */
  mark([x, y, width, height]) {
    if (x === undefined) return this.#ring.remove();
    this.#ring.replaceChildren(html("rect", { class: "found", x: x - width / 2 - 8, y: y - height / 2 - 8, width: width + 16, height: height + 16, rx: 14 }));
    this.element.append(this.#ring);
  }

  #showView() {
    for (const layer of [...this.#layers, this.#ring]) layer.setAttribute("viewBox", this.camera.view.join(" "));
    this.#onMove();
  }

  #fit() {
    if (!this.#size?.width || !this.#size.height || !this.#bounds) return;
    const [, , width, height] = this.#bounds;
    const zoom = Math.min(this.#size.width / width, this.#size.height / height, LARGEST_ZOOM);
    this.camera.setFrame([this.#size.width, this.#size.height], this.#bounds, zoom);
    const nameScale = this.#engine.isLarge() ? 1 : Math.min(Math.max(SMALL_ZOOM / zoom, 1), LARGEST_NAME_SCALE);
    this.element.style.setProperty("--name-scale", nameScale);
  }
}
