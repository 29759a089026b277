// <hopscope-sim>: keeps an engine and a view of it in step with the element's attributes.
import styles from "#frame-styles";
import { html, styleSheet } from "./dom.js";
import { SourceError, story, translation } from "./downloads.js";
import { Player } from "./player.js";
import { WithRunMethods, checkedText, dispatchEvents, withEngine } from "./simulation.js";
import { SOURCE_ATTRIBUTES, buildFor, canOpen, open, sourceOf, withText } from "./source.js";
import { watch } from "./host-page.js";

const PAUSE_BEFORE_LOOP_MS = 2000;

export class HopscopeSim extends WithRunMethods(globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE_ATTRIBUTES, "editable", "story", "lang", "controls", "app", "autoplay", "loop", "speed"];

  #frame = html("div", { class: "widget" });
  /** What is shown: the engine, the build that it is from, the translation, the scenario's source and its story. */
  #run;
  #view;
  #error;
  /** The text that `load` was given. It is used until an attribute or the inline scenario changes. */
  #loadedSource;
  #ready = deferred();
  #updates = 0;
  #isVisible = false;
  #loopTimer;
  #stopWatching;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.#frame);
    this.shadowRoot.adoptedStyleSheets = [styleSheet(styles)];
    // A slide deck or a site's search would take these keys for its own shortcuts.
    this.#frame.addEventListener("keydown", (event) => {
      const isForControl = event.key === " " || event.target.matches("input, select, textarea");
      if (isForControl && !["Tab", "Escape"].includes(event.key)) event.stopPropagation();
    });
  }

  get ready() {
    return this.#ready.promise;
  }

  async load(text) {
    const source = (this.#loadedSource = { kind: "inline", value: checkedText(text), text });
    if (this.#run && this.#ready.isSettled && canOpen(this.#run.build, source)) {
      this.#ready = deferred();
      this.#settle(() => this.#show({ ...this.#run, source, story: "" }));
    } else {
      this.#update();
    }
    return this.ready;
  }

  [withEngine](action) {
    if (this.#error || !this.#run) throw this.#error ?? new Error("<hopscope-sim> is not ready; await its `ready`");
    try {
      return action(this.#run.engine);
    } finally {
      this.#view.refresh();
      this.#afterChange();
    }
  }

  connectedCallback() {
    if (this.#stopWatching) return;
    const inline = new MutationObserver(() => this.#changeSource());
    inline.observe(this, { childList: true, characterData: true, subtree: true });
    const stop = watch(this, {
      onVisibility: (isVisible) => {
        this.#isVisible = isVisible;
        this.#view?.setAsleep(!isVisible);
        this.#afterChange();
      },
      onScheme: (isChosen) => this.#frame.classList.toggle("unchosen-scheme", !isChosen),
    });
    this.#stopWatching = () => (stop(), inline.disconnect());
    this.#update();
  }

  disconnectedCallback() {
    // Wait a moment, as an element that is only being moved is connected again at once.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      this.#updates++;
      this.#replaceRun(undefined);
    });
  }

  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    const isRunning = this.#view && this.#ready.isSettled;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#changeSource();
    else if (name === "autoplay" && isRunning) this[this.#obeys("autoplay") ? "play" : "pause"]();
    else if (name === "speed" && isRunning) this.#tryOrUpdate(() => this.#setSpeed());
    else if (name === "loop") this.#afterChange();
    else this.#update();
  }

  /** A run with programs waits for its reader, so it neither plays nor restarts by itself. */
  #obeys(attribute) {
    return this.hasAttribute(attribute) && !this.#run.engine.hasPrograms?.();
  }

  #setSpeed() {
    const speed = this.getAttribute("speed");
    this[withEngine]((engine) => engine.setSpeed(speed === null ? undefined : Number(speed)));
  }

  /** If the change throws, a full update runs into the same error and shows it in place. */
  #tryOrUpdate(change) {
    try {
      change();
    } catch {
      this.#update();
    }
  }

  #changeSource() {
    this.#loadedSource = undefined;
    this.#update();
  }

  /** Fetches what the attributes ask for. If calls overlap, the last one wins. */
  async #update() {
    if (!this.#stopWatching) return;
    if (this.#ready.isSettled) this.#ready = deferred();
    const update = ++this.#updates;
    await documentParsed();
    if (update !== this.#updates) return;
    const run = { ...this.#run };
    let failure;
    try {
      const source = this.#loadedSource ?? sourceOf(this);
      const isSame = !this.#error && source.kind === run.source?.kind && source.value === run.source.value;
      const fetched = isSame ? run.source : withText(source);
      run.build = await buildFor(source, fetched, run.build, this.hasAttribute("editable"));
      const hasStory = source.kind === "example" && this.hasAttribute("story");
      const { text } = await fetched;
      const hasLessons = source.kind === "lesson" || (text ? run.build.Engine.isCourse?.(text) : source.kind === "link" && run.build.App);
      const parts = [hasLessons && "course", hasStory && "stories"].filter(Boolean);
      Object.assign(run, await wordsFor(run.build, this.closest("[lang]")?.lang ?? "", parts));
      run.story = hasStory ? await story(source.value) : "";
      run.source = await fetched;
    } catch (error) {
      failure = error;
    }
    if (update === this.#updates) this.#settle(() => this.#show(run, failure));
  }

  /** Builds the view. If the source is unchanged, the run continues from where it is. */
  #show(run, failure) {
    const before = this.#run;
    const isNew = failure || run.source !== before?.source;
    const needsEngine = run.build && run.build !== before?.build;
    const handover = needsEngine && !isNew && { link: before.engine.handover(), isMoving: before.engine.isMoving() };
    if (needsEngine) run.engine = new run.build.Engine();
    this.#replaceRun(run.engine && run);
    const { engine, build } = run;
    engine?.setLanguage(run.tag ?? "", run.words ?? "");
    if (failure) throw failure;
    if (isNew) run.notes = open(engine, run.source) ?? [];
    if (handover) engine.openLink(handover.link);
    const isNewStory = run.story && (isNew || !before.story);
    if (isNewStory) engine.pause();
    // A story that an edit has ended must not come back.
    if (isNewStory || handover || !run.story) engine.setStory(run.story && run.source.value, run.story);

    const hasLesson = engine.hasLesson?.();
    const isEditable = hasLesson || this.hasAttribute("editable");
    engine.setReadOnly?.(!isEditable);
    this.#view = new (isEditable || engine.hasPrograms?.() ? build.App : Player)(this.#frame, {
      ...run,
      controls: this.getAttribute("controls"),
      app: this.getAttribute("app"),
      onChange: () => this.#afterChange(),
    });
    this.shadowRoot.adoptedStyleSheets = [styles, this.#view.styles].map(styleSheet);
    this.#view.setAsleep(!this.#isVisible);
    this.#setSpeed();
    // Autoplay does not start a lesson, or a scenario whose first caption waits.
    const startsItself = (isNew || isNewStory) && this.#obeys("autoplay") && !hasLesson && !engine.status().isWaiting;
    if (handover ? handover.isMoving : startsItself) engine.play();
    // A story begins at its first caption, which a restart gives time to be read.
    if (isNewStory) engine.restart();
    this.#view.refresh();
  }

  #replaceRun(run) {
    this.#view?.destroy();
    if (this.#run?.engine !== run?.engine) this.#run?.engine.free();
    clearTimeout(this.#loopTimer);
    [this.#run, this.#view, this.#error, this.#loopTimer] = [run];
    this.#frame.replaceChildren();
    this.#frame.lang = run?.tag ?? "en";
  }

  #settle(show) {
    try {
      show();
      this.#frame.dir = this.#run.engine.direction();
      this.#ready.resolve();
    } catch (thrown) {
      const error = thrown instanceof SourceError && this.#run ? thrown.inLanguageOf(this.#run.engine) : thrown;
      this.#replaceRun(this.#run);
      this.#error = error;
      const heading = this.#run?.engine.say("widget-cannot-show") ?? "";
      this.#frame.append(
        html("div", { class: "failure", role: "alert", tabindex: 0 }, html("p", { dir: "auto" }, heading), html("pre", {}, error.message)),
      );
      this.#ready.reject(error);
    }
  }

  #afterChange() {
    if (!this.#view) return;
    const { engine } = this.#run;
    if (!(this.#obeys("loop") && this.#isVisible && engine.hasPlayedToEnd())) {
      this.#loopTimer = clearTimeout(this.#loopTimer);
    } else {
      this.#loopTimer ??= setTimeout(() => {
        this.#loopTimer = undefined;
        this[withEngine](() => engine.restart());
      }, PAUSE_BEFORE_LOOP_MS);
    }
    dispatchEvents(engine, this);
  }
}

/** Fetches the language's main file, and these further parts of it. */
async function wordsFor({ Engine }, language, parts) {
  const tag = Engine.languageFor(language);
  try {
    const files = await Promise.all([tag, ...parts.map((part) => `${tag}-${part}`)].map(translation));
    return { tag, words: files.join("\n") };
  } catch (error) {
    // If the translation cannot be fetched, fall back to English.
    console.warn(error);
    return { tag: "en", words: "" };
  }
}

/** A promise with its `resolve` and `reject`. A rejection that nobody awaits is not reported. */
function deferred() {
  const ready = { isSettled: false };
  ready.promise = new Promise((resolve, reject) => {
    ready.resolve = () => ((ready.isSettled = true), resolve());
    ready.reject = (error) => ((ready.isSettled = true), reject(error));
  });
  ready.promise.catch(() => {});
  return ready;
}

/** Resolves once the document is parsed. Until then, an inline scenario may be incomplete. */
function documentParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}
