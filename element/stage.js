// The diagram, fitted to the room that it has.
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
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#size = contentRect;
    this.#fit();
  });

  // The engine escapes all text in its markup.
  showTopology = whenChanged((markup) => (this.#layers[0].innerHTML = markup));
  showSprites = whenChanged((markup) => (this.#layers[1].innerHTML = markup));
  showBounds = whenChanged((bounds) => {
    this.#bounds = bounds;
    this.#fit();
  });

  constructor(label) {
    this.#layers[0].setAttribute("aria-label", label);
    this.#observer.observe(this.element);
  }

  destroy() {
    this.#observer.disconnect();
  }

  #fit() {
    if (!this.#size?.width || !this.#size.height || !this.#bounds) return;
    const [left, top, width, height] = this.#bounds;
    const zoomFor = (needed) => Math.min(this.#size.width / needed, this.#size.height / height, LARGEST_ZOOM);
    const lettering = Math.min(Math.max(READABLE_ZOOM / zoomFor(width), 1), LARGEST_LETTERING);
    const zoom = zoomFor(width + (lettering - 1) * CAPTION_WIDTH);
    const [across, down] = [this.#size.width / zoom, this.#size.height / zoom];
    const view = [left + (width - across) / 2, top + (height - down) / 2, across, down];
    for (const layer of this.#layers) layer.setAttribute("viewBox", view.join(" "));

    this.element.style.setProperty("--lettering", lettering);
    this.element.classList.toggle("small", lettering > 1.25);
  }
}
