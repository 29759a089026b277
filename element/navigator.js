// Finding one's way in a diagram that is too large to read: the overview, the search and the zoom buttons.
import { html, icon, whenChanged } from "./dom.js";

const ZOOM_STEP = 1.3;

export class Navigator {
  /** The controls above the diagram. */
  bar;
  /** The cards, which take the diagram's place while the overview is open. */
  overview;
  #engine;
  #stage;
  #onChange;
  #hasOverview;
  #overviewButton;
  #zoomButtons;

  /** `onChange` is called when another part of the system is to be drawn. */
  constructor(engine, stage, onChange) {
    [this.#engine, this.#stage, this.#onChange] = [engine, stage, onChange];
    this.#hasOverview = engine.hasOverview();
    const button = (id, onclick, path) => {
      const label = engine.say(id);
      return path
        ? html("button", { type: "button", class: "zoom", title: label, "aria-label": label, onclick }, icon(path))
        : html("button", { type: "button", onclick }, label);
    };
    this.#overviewButton = button("overview", () => (this.isOverviewOpen ? this.#showWhole() : this.#openOverview()));
    this.#overviewButton.hidden = !this.#hasOverview;
    this.#zoomButtons = [
      button("zoom-out", () => stage.camera.zoomBy(1 / ZOOM_STEP), "M3.5 8h9"),
      button("zoom-in", () => stage.camera.zoomBy(ZOOM_STEP), "M8 3.5v9M3.5 8h9"),
      button("fit", () => stage.camera.fit(), "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10"),
    ];
    const group = (name, id) => ({ class: name, role: "group", "aria-label": engine.say(id) });
    this.bar = html("div", group("navigator", "navigator"), this.#overviewButton, this.#search(), ...this.#zoomButtons);
    this.bar.hidden = !this.#hasOverview;
    this.overview = html("div", group("overview", "overview-groups"));
    if (engine.isLarge()) Object.assign(stage.element, { role: "group", ariaLabel: engine.say("widget-diagram") });
    engine.showGroupOf();
    stage.camera.startAt(engine.placeOf(0));
    this.#setOverviewOpen(engine.opensAtOverview());
  }

  get isOverviewOpen() {
    return !this.overview.hidden;
  }

  refresh() {
    const isHidden = !this.#hasOverview && !this.#stage.camera.isMovable;
    // The bar resizes the diagram, which must not happen while a resize is being reported.
    if (this.bar.hidden !== isHidden) setTimeout(() => (this.bar.hidden = isHidden));
    if (this.isOverviewOpen) this.#showCards(this.#engine.overview());
  }

  /** Keeps the cards' elements and changes only their traffic, so that none loses the focus or a click. */
  #showCards = whenChanged(([cards, more]) => {
    this.#makeCards([cards.map((card) => card.slice(0, 4)), more]);
    this.overview.querySelectorAll("button").forEach((button, index) => {
      const [traffic, hasTraffic] = cards[index].slice(4);
      if (button.lastChild.textContent !== traffic) button.lastChild.textContent = traffic;
      button.classList.toggle("busy", hasTraffic);
    });
  });

  #makeCards = whenChanged(([cards, more]) => {
    const elements = cards.flatMap(([node, heading, name, counts]) => [
      ...(heading ? [html("p", {}, heading)] : []),
      html("button", { type: "button", onclick: () => this.#goTo(node) }, html("bdi", {}, name), html("span", {}, counts), html("span")),
    ]);
    this.overview.replaceChildren(...elements, ...(more ? [html("p", {}, more)] : []));
  });

  #setOverviewOpen(isOpen) {
    this.overview.hidden = !isOpen;
    this.#overviewButton.ariaPressed = isOpen;
    for (const element of [this.#stage.element, ...this.#zoomButtons]) element.hidden = isOpen;
  }

  #openOverview() {
    this.#setOverviewOpen(true);
    this.#onChange();
  }

  #showWhole() {
    this.#engine.showGroupOf();
    this.#setOverviewOpen(false);
    this.#stage.mark([]);
    this.#stage.camera.fit();
    this.#onChange();
  }

  /** Enters the node's group, and brings the node into view. */
  #goTo(node, isMarked) {
    this.#engine.showGroupOf(node);
    this.#setOverviewOpen(false);
    // The stage's size decides the layout's direction, so it must be known before the node's place.
    this.#stage.measure();
    const place = this.#engine.placeOf(node);
    this.#stage.mark(isMarked ? place : []);
    this.#stage.camera.goTo(place);
    this.#onChange();
    this.#stage.element.focus({ preventScroll: true });
  }

  #search() {
    const label = this.#engine.say("navigator-search");
    const list = html("div", { id: "matches", role: "listbox", "aria-label": this.#engine.say("navigator-found") });
    const note = html("p", { role: "status" });
    const popup = html("div", { class: "floating matches", hidden: "" }, list, note);
    let [matches, marked] = [[], 0];
    const mark = (index) => {
      marked = (index + matches.length) % matches.length;
      [...list.children].forEach((option, at) => (option.ariaSelected = at === marked));
      input.setAttribute("aria-activedescendant", list.children[marked]?.id ?? "");
    };
    const search = (text) => {
      let more;
      [matches, more] = this.#engine.search(text);
      // A click would come too late: the field loses the focus at the press, and closes the list.
      const option = ([node, name], index) =>
        html("div", { id: `match-${index}`, role: "option", onmousedown: (event) => choose(event, node) }, html("bdi", {}, name));
      list.replaceChildren(...matches.map(option));
      note.textContent = matches.length > 0 ? (more ?? "") : this.#engine.say("navigator-none");
      [popup.hidden, list.hidden, input.ariaExpanded] = [!text.trim(), matches.length === 0, matches.length > 0];
      mark(0);
    };
    const clear = () => search((input.value = ""));
    const choose = (event, node) => {
      event.preventDefault();
      clear();
      this.#goTo(node, true);
    };
    const onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === "Escape") clear();
      if (matches.length === 0) return;
      if (event.key === "Enter") choose(event, matches[marked][0]);
      if (step) event.preventDefault(), mark(marked + step);
    };
    const input = html("input", {
      type: "search", role: "combobox", placeholder: label, "aria-label": label, "aria-controls": "matches", "aria-expanded": false,
      autocomplete: "off", autocapitalize: "off", spellcheck: false, oninput: () => search(input.value), onkeydown, onblur: clear,
    });
    return html("div", { class: "search" }, input, popup);
  }
}
