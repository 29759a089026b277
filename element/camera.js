// Which part of the diagram is in view. A diagram that is too large to read can be panned and zoomed.

/** At this zoom, the smallest text is just over 12 px high. */
const READABLE_ZOOM = 0.86;
const LARGEST_ZOOM = 3;
const KEY_STEP = 60;
const KEY_ZOOM = 1.3;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  #element;
  #isLarge;
  #onChange;
  /** The view's size in pixels, the diagram's bounds, and the zoom at which all of it fits. */
  #frame;
  #wanted = { zoom: READABLE_ZOOM, centre: [0, 0] };
  /** False until the reader zooms or goes to a node. Until then, the wheel and one finger scroll the page. */
  #isChosen = false;
  #pointers = new Map();

  constructor(element, isLarge, onChange) {
    [this.#element, this.#isLarge, this.#onChange] = [element, isLarge, onChange];
    if (!isLarge) return;
    const on = (name, handle) => element.addEventListener(name, (event) => this.isMovable && handle(event), { passive: false });
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#drag(event));
    for (const name of ["pointerup", "pointercancel"]) on(name, (event) => this.#pointers.delete(event.pointerId));
    on("keydown", (event) => this.#key(event));
    on("wheel", (event) => this.#wheel(event));
    on("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());
  }

  get isMovable() {
    return this.#isLarge && (this.#frame?.fitted < READABLE_ZOOM || this.#isChosen);
  }

  get #isZoomedIn() {
    return this.#isChosen && this.#wanted.zoom > this.#frame?.fitted;
  }

  get zoom() {
    return this.isMovable ? Math.max(this.#wanted.zoom, this.#frame.fitted) : this.#frame.fitted;
  }

  /** The left, top, width and height of what is in view. It never leaves the diagram's bounds. */
  get view() {
    if (!this.#frame) return undefined;
    const { size, bounds } = this.#frame;
    const lengths = size.map((pixels) => pixels / this.zoom);
    const corner = lengths.map((length, axis) => {
      const spare = bounds[axis + 2] - length;
      return bounds[axis] + (spare < 0 ? spare / 2 : clamp(this.#wanted.centre[axis] - length / 2 - bounds[axis], 0, spare));
    });
    return [...corner, ...lengths];
  }

  setFrame(size, bounds, fitted) {
    this.#frame = { size, bounds, fitted };
    this.#changed();
  }

  /** Where a diagram that is too large opens. */
  startAt([x = 0, y = 0]) {
    this.#wanted.centre = [x, y];
  }

  goTo([x = 0, y = 0]) {
    this.#choose(READABLE_ZOOM, [x, y]);
  }

  fit() {
    this.#choose(0, this.#wanted.centre);
  }

  /** Zooms around a point of the screen, or else around the middle. */
  zoomBy(factor, pointer) {
    if (!this.#frame) return;
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const offset = pointer ? [pointer[0] - left - width / 2, pointer[1] - top - height / 2] : [0, 0];
    const [before, after] = [this.zoom, clamp(this.zoom * factor, this.#frame.fitted, LARGEST_ZOOM)];
    this.#choose(after, this.#centre().map((at, axis) => at + offset[axis] / before - offset[axis] / after));
  }

  #centre() {
    const [left, top, width, height] = this.view;
    return [left + width / 2, top + height / 2];
  }

  #choose(zoom, centre) {
    [this.#wanted, this.#isChosen] = [{ zoom, centre }, true];
    this.#changed();
  }

  /** Moves the view by this many pixels. Returns false if it is at the edge already. */
  #pan(pixels) {
    const before = this.#centre();
    this.#wanted.centre = before.map((at, axis) => at + pixels[axis] / this.zoom);
    this.#changed();
    return this.#centre().some((at, axis) => Math.abs(at - before[axis]) > 0.01);
  }

  #changed() {
    if (!this.#frame) return;
    this.#element.classList.toggle("movable", this.isMovable);
    this.#element.classList.toggle("zoomed-in", this.#isZoomedIn);
    if (this.isMovable) this.#element.tabIndex = 0;
    this.#onChange();
  }

  #press(event) {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#element.setPointerCapture(event.pointerId);
  }

  #drag({ pointerId, pointerType, clientX, clientY }) {
    const before = this.#pointers.get(pointerId);
    if (!before) return;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const now = [clientX, clientY];
    this.#pointers.set(pointerId, now);
    if (other) this.#pinch(before, now, other);
    else if (pointerType !== "touch" || this.#isZoomedIn) this.#pan([before[0] - clientX, before[1] - clientY]);
  }

  /** One of two fingers has moved. What is midway between them stays so. */
  #pinch(before, now, other) {
    const distance = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
    this.#pan(before.map((at, axis) => (at - now[axis]) / 2));
    this.zoomBy(distance(now) / distance(before), now.map((at, axis) => (at + other[axis]) / 2));
  }

  #wheel(event) {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
    if (event.ctrlKey) this.zoomBy(Math.exp(clamp(-event.deltaY * unit * 0.01, -0.4, 0.4)), [event.clientX, event.clientY]);
    if (event.ctrlKey || (this.#isZoomedIn && this.#pan([event.deltaX * unit, event.deltaY * unit]))) event.preventDefault();
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const factor = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM }[event.key];
    if (ARROWS[event.key]) this.#pan(ARROWS[event.key].map((sign) => sign * KEY_STEP));
    else if (factor) this.zoomBy(factor);
    else if (event.key === "f") this.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
