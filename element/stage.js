// The diagram, fitted to the room that it has unless it is too large to read.
import { Camera } from "./camera.js";
import { html, whenChanged } from "./dom.js";

const LARGEST_ZOOM = 1.15;
/** Below this zoom the text is enlarged so that it stays readable, by at most the factor below. */
const READABLE_ZOOM = 0.8;
const LARGEST_LETTERING = 1.55;
/** The width of a node's status text. Enlarged, it sticks out of the diagram at the two ends. */
const CAPTION_WIDTH = 100;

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
  showBounds = whenChanged((bounds) => {
    this.#bounds = bounds;
    this.#fit();
  });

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

  /** Reads the element's size. It has none while the overview is open. */
  measure() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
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
    const zoomFor = (needed) => Math.min(this.#size.width / needed, this.#size.height / height, LARGEST_ZOOM);
    const lettering = this.#engine.isLarge() ? 1 : Math.min(Math.max(READABLE_ZOOM / zoomFor(width), 1), LARGEST_LETTERING);
    const zoom = zoomFor(width + (lettering - 1) * CAPTION_WIDTH);
    this.camera.setFrame([this.#size.width, this.#size.height], this.#bounds, zoom);

    this.element.style.setProperty("--lettering", lettering);
    this.element.classList.toggle("small", lettering > 1.25);
  }
}
