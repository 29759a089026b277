// The widget's usual view: the diagram, one sentence, and the controls of the run.
import styles from "#player-styles";
import { html, icon, whenChanged } from "./dom.js";
import { addTooltips, legend } from "./legend.js";
import { Navigator } from "./navigator.js";
import { Stage } from "./stage.js";
import { storyControls } from "./story.js";

const ICONS = {
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5 3v10M11 3v10",
  step: "M3.5 3.5v9L10 8zM12.5 3.5v9",
  back: "M12.5 3.5v9L6 8zM3.5 3.5v9",
  restart: "M3 8a5 5 0 1 0 1.7-3.8L3 5.8M3 2.5v3.3h3.3",
  open: "M6.5 3.5h-3v9h9v-3M9.5 2.5h4v4m0-4L8 8",
};
/** A longer gap between frames counts as this, so a run does not jump ahead after its tab was hidden. */
const LONGEST_FRAME_MS = 100;
const STATUS_EVERY_MS = 100;

export class Player {
  styles = styles;
  #engine;
  #onChange;
  #stage;
  #navigator;
  #hideTooltip;
  /** Functions that each copy a part of the engine's status to an element. */
  #updaters = [];
  #status;
  #errorMessage;
  #isAsleep = true;
  #request;
  #lastFrameMs;
  #lastStatusMs = 0;

  constructor(frame, { engine, source, notes, controls, app, onChange }) {
    this.#engine = engine;
    this.#onChange = onChange;
    this.#status = engine.status(source.kind === "example" ? source.value : undefined);
    const { title, description } = this.#status;
    this.#stage = new Stage([title || this.#say("diagram"), description, ...this.#status.notes].filter(Boolean).join(". "), engine, () => this.#draw());
    this.#navigator = new Navigator(engine, this.#stage, () => this.refresh());
    this.#hideTooltip = addTooltips(this.#stage.element, engine);
    const isAskedFor = (name) => ["", "all", "true"].includes(controls ?? "") || controls.split(/[\s,]+/).includes(name);
    const chosen = (parts) => Object.keys(parts).filter(isAskedFor).map((name) => parts[name]());
    const header = chosen({ title: () => html("p", { class: "heading", dir: "auto" }, title), open: () => this.#link(app), legend: () => legend(engine, this.#stage.element) });
    const buttons = chosen({
      restart: () => this.#button("restart", () => engine.restart()),
      back: () => this.#keepUpdated(this.#button("back", () => engine.back()), (status) => status.canGoBack, enable),
      play: () => this.#playButton(),
      step: () => this.#button("step", () => engine.step()),
      seek: () => this.#scrubber(),
      send: () => this.#sendForm(),
    });
    const player = frame.appendChild(
      html("div", { class: "player" },
        html("div", { class: "header" }, ...header),
        this.#navigator.bar,
        this.#navigator.overview,
        this.#stage.element,
        ...(notes.length > 0 ? [this.#notes(notes)] : []),
        this.#narration(source.kind === "none" ? this.#say("no-scenario") : description),
        html("div", { class: "buttons" }, ...buttons),
      ),
    );
    // Safari does not focus a clicked control, so the next Space or arrow would go to the host page.
    const focus = ({ target }) => target.closest("button, a, input, summary")?.focus({ preventScroll: true });
    player.addEventListener("click", focus, { capture: true });
  }

  refresh() {
    this.#engine.setReducedMotion(matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.#showStatus();
    this.#drawSprites();
    this.#schedule();
  }

  setAsleep(isAsleep) {
    this.#isAsleep = isAsleep;
    this.#schedule();
  }

  destroy() {
    this.setAsleep(true);
    this.#hideTooltip();
    this.#stage.destroy();
  }

  #schedule() {
    if (!this.#isAsleep && this.#engine.isMoving()) {
      this.#request ??= requestAnimationFrame((nowMs) => this.#frame(nowMs));
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = this.#lastFrameMs = undefined;
    }
  }

  #frame(nowMs) {
    this.#engine.advance(Math.min(nowMs - (this.#lastFrameMs ?? nowMs), LONGEST_FRAME_MS) / 1000);
    [this.#request, this.#lastFrameMs] = [undefined, nowMs];
    this.#drawSprites();
    if (nowMs - this.#lastStatusMs >= STATUS_EVERY_MS || !this.#engine.isMoving()) {
      this.#lastStatusMs = nowMs;
      this.#showStatus();
    }
    this.#schedule();
    this.#onChange();
  }

  #showStatus() {
    this.#status = this.#engine.status();
    this.#stage.showBounds(this.#status.bounds);
    this.#drawTopology();
    for (const update of this.#updaters) update(this.#status);
  }

  #draw() {
    this.#drawTopology();
    this.#drawSprites();
  }

  #drawTopology() {
    this.#navigator.refresh();
    if (!this.#navigator.isOverviewOpen) this.#stage.drawTopology();
  }

  #drawSprites() {
    if (!this.#navigator.isOverviewOpen) this.#stage.drawSprites();
  }

  #say(id) {
    return this.#engine.say(`widget-${id}`);
  }

  #act(action) {
    try {
      this.#errorMessage = void action();
    } catch (error) {
      this.#errorMessage = error.message;
    }
    this.refresh();
    this.#onChange();
  }

  /** Calls `show` with the element whenever the part of the status that `read` picks changes. */
  #keepUpdated(element, read, show) {
    const update = whenChanged((value) => show(element, value));
    this.#updaters.push((status) => update(read(status)));
    return element;
  }

  #button(name, action) {
    const button = html("button", { type: "button", onclick: () => this.#act(action) });
    this.#label(button, name);
    return button;
  }

  #label(control, name) {
    control.title = control.ariaLabel = this.#say(name);
    control.replaceChildren(icon(ICONS[name]), html("span", {}, control.title));
  }

  #playButton() {
    const isRunning = (status) => status.isPlaying && !status.isFinished;
    const button = this.#button("play", () => {
      if (isRunning(this.#status)) return this.#engine.pause();
      if (this.#status.isFinished) this.#engine.restart();
      this.#engine.play();
    });
    button.className = "primary play";
    return this.#keepUpdated(button, isRunning, (_, isOn) => this.#label(button, isOn ? "pause" : "play"));
  }

  #scrubber() {
    const oninput = () => this.#act(() => this.#engine.seek(range.valueAsNumber));
    const range = html("input", { type: "range", step: "any", "aria-label": this.#say("seek"), oninput });
    const clock = html("span", { class: "time", "aria-hidden": true });
    const read = (status) => [status.horizonMs, status.timeMs, status.clock];
    return this.#keepUpdated(html("div", { class: "seek" }, range, clock), read, (_, [horizonMs, timeMs, text]) => {
      Object.assign(range, { max: horizonMs, value: timeMs, ariaValueText: text });
      range.style.setProperty("--played", `${(100 * timeMs) / (horizonMs || 1)}%`);
      clock.textContent = text;
    });
  }

  #sendForm() {
    const key = html("input", { "aria-label": this.#say("key"), placeholder: this.#say("key"), spellcheck: false });
    key.value = this.#status.key;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#act(() => {
        const hasBegun = this.#status.canGoBack;
        this.#engine.send(key.value);
        if (!hasBegun) this.#engine.play();
      });
    };
    return html("form", { onsubmit }, key, html("button", {}, this.#say("send")));
  }

  #link(app) {
    // Once a bundler has renamed this file, the app is no longer beside it.
    const here = import.meta.url;
    const address = app ?? (/\/hopscope\.js(\?|$)/.test(here) ? new URL("index.html", here).href : "");
    const url = address && URL.canParse(address, document.baseURI) && new URL(address, document.baseURI);
    if (!url || !/^https?:$/.test(url.protocol)) return "";
    const language = this.#engine.language();
    if (language !== "en") url.searchParams.set("lang", language);
    // Packing the run takes a moment, so the link is updated only when it is about to be used.
    const updateHref = (event) => {
      try {
        link.href = new URL(this.#engine.link(), url);
      } catch (error) {
        if (event?.type !== "click") return;
        event.preventDefault();
        this.#errorMessage = error.message;
        this.#showStatus();
      }
    };
    const link = html("a", { href: url, target: "_blank", rel: "noopener", onpointerdown: updateHref, onfocus: updateHref, onclick: updateHref });
    this.#label(link, "open");
    updateHref();
    return link;
  }

  #notes(notes) {
    const lines = notes.map((note) => html("li", { dir: "auto" }, note));
    return html("details", { class: "notes" }, html("summary", {}, this.#say("notes")), html("ul", {}, ...lines));
  }

  /** Shows a caption, or else the latest event, or before either of those the `opening` text. */
  #narration(opening) {
    const text = html("p", { role: "log", "aria-label": this.#say("events"), tabindex: 0 });
    const read = ({ caption, story, sentence, chip }) =>
      [this.#errorMessage ?? caption, caption || story ? null : chip, caption ? [] : (story?.sentence ?? sentence), Boolean(story)];
    this.#keepUpdated(text, read, (_, [caption, chip, sentence, isStory]) => {
      const words = sentence.map((part, index) => (index % 2 ? html("bdi", {}, part) : part));
      const number = chip ? [html("span", { class: `chip key-${chip[1]}` }, chip[0]), " "] : [];
      text.replaceChildren(...(caption || words.length === 0 ? [html("span", { dir: "auto" }, caption || opening)] : [...number, ...words]));
      text.classList.toggle("story", Boolean(caption) || isStory);
    });
    // A screen reader cannot keep up with a playing run, so it announces only single steps and captions.
    this.#keepUpdated(text, (status) => status.isPlaying && !status.caption && !status.story, (_, isBusy) => (text.ariaLive = isBusy ? "off" : "polite"));
    const onclick = () => {
      text.focus({ preventScroll: true });
      this.#act(() => this.#engine.play());
    };
    const proceed = html("button", { type: "button", class: "primary", onclick }, this.#say("continue"));
    this.#keepUpdated(proceed, (status) => status.isWaiting, (_, isWaiting) => (proceed.hidden = !isWaiting));
    const story = storyControls(this.#engine, (action) => this.#act(action));
    this.#keepUpdated(story.element, (status) => status.story, (_, status) => story.show(status));
    return html("div", { class: "narration" }, text, proceed, story.element);
  }
}

function enable(control, isEnabled) {
  control.disabled = !isEnabled;
}
