// The widget's legend, and the tooltip that names what the pointer rests on or a finger taps.
import { html, icon } from "./dom.js";

const ICON = "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8zM6.2 6.4C6.2 4 9.8 4 9.8 6.3 9.8 7.6 8 7.6 8 9m0 2.2v.1";
/** How long the pointer must be still before a tooltip shows. */
const REST_MS = 400;
/** How long the tooltip of a tap stays, and how many pixels the finger may move. */
const TAPPED_MS = 4000;
const TAP_SLACK = 8;

/** A button, and the list that it opens over `picture`, the element around the diagram. */
export function legend(engine, picture) {
  const label = engine.say("legend");
  const panel = html("div", { class: "floating legend", role: "group", "aria-label": label, tabindex: 0, hidden: "" });
  const show = (isOpen) => {
    panel.hidden = !isOpen;
    button.ariaExpanded = isOpen;
    panel.replaceChildren(...(isOpen ? [html("ul", {}, ...entries(engine.legend()))] : []));
  };
  const attributes = { type: "button", class: "quiet", title: label, "aria-label": label, "aria-expanded": false };
  const button = html("button", { ...attributes, onclick: () => show(panel.hidden) }, icon(ICON));
  const onkeydown = (event) => {
    if (event.key !== "Escape" || panel.hidden) return;
    event.stopPropagation();
    button.focus();
    show(false);
  };
  const onfocusout = ({ relatedTarget }) => relatedTarget && !menu.contains(relatedTarget) && show(false);
  const menu = html("div", { class: "legend-menu", onkeydown, onfocusout }, button, panel);
  picture.addEventListener("pointerdown", () => show(false));
  return menu;
}

function* entries(samplesAndTexts) {
  for (let index = 0; index < samplesAndTexts.length; index += 2) {
    const entry = html("li", {}, html("span", {}, ...sentence(samplesAndTexts[index + 1])));
    // The engine escapes all text in its markup.
    entry.insertAdjacentHTML("afterbegin", samplesAndTexts[index]);
    yield entry;
  }
}

/** The engine encloses each name in Unicode's directional isolates. */
function sentence(text) {
  return text.split(/[\u2068\u2069]/).map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
}

/** Shows tooltips over `picture`, the element around the diagram. Returns a function that hides the tooltip. */
export function addTooltips(picture, engine) {
  const tooltip = html("div", { class: "tooltip", role: "tooltip" });
  let timer;
  const hide = () => {
    clearTimeout(timer);
    tooltip.remove();
  };
  const show = ({ clientX, clientY }) => {
    const toScreen = picture.querySelector(".topology")?.getScreenCTM();
    if (!toScreen) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    const lines = engine.tooltip(x, y);
    if (lines.length === 0) return;
    const { left, top, width, height } = picture.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    const place = { "--x": `${across * 100}%`, "--y": `${down * 100}%`, "--across": across };
    for (const [name, value] of Object.entries(place)) tooltip.style.setProperty(name, value);
    tooltip.classList.toggle("above", down > 0.5);
    tooltip.replaceChildren(...lines.map((line) => html("p", {}, ...sentence(line))));
    picture.append(tooltip);
  };
  picture.addEventListener("pointermove", (event) => {
    hide();
    if (event.buttons === 0) timer = setTimeout(show, REST_MS, event);
  });
  let press;
  picture.addEventListener("pointerdown", (event) => (press = event.isPrimary ? event : undefined));
  picture.addEventListener("pointerup", (event) => {
    const moved = Math.hypot(event.clientX - press?.clientX, event.clientY - press?.clientY);
    if (event.pointerType !== "touch" || !(moved <= TAP_SLACK)) return;
    show(event);
    timer = setTimeout(hide, TAPPED_MS);
  });
  // A finger leaves as soon as it has tapped.
  picture.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || hide());
  for (const name of ["pointerdown", "wheel"]) picture.addEventListener(name, hide, { passive: true });
  return hide;
}
