// The JS API of a run, with or without a page. hopscope.d.ts describes it.
import { fullBuild, translation } from "./downloads.js";

/** Dispatches a `hopscope-event` for each event that has been shown since the last call. */
export function dispatchEvents(engine, target) {
  const dispatch = (type) => (detail) => target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  // A listener may free the engine, so both are taken first.
  const [events, goals] = [engine.takeEvents(), engine.takeGoals?.() ?? []];
  events.forEach(dispatch("hopscope-event"));
  goals.forEach(dispatch("hopscope-goal"));
}

export function checkedText(text) {
  if (typeof text !== "string") throw new TypeError("load takes the text of a scenario, a definitions file or a manifest");
  return text;
}

/** The key of the method that runs an action on the engine, and then updates the view and the listeners. */
export const withEngine = Symbol();

/** A mixin with the methods that the element and a Simulation share. */
export const WithRunMethods = (Base) =>
  class extends Base {
    play() {
      this[withEngine]((engine) => engine.play());
    }

    pause() {
      this[withEngine]((engine) => engine.pause());
    }

    step() {
      this[withEngine]((engine) => {
        engine.step();
        engine.advance(Infinity);
        engine.throwIfOverLimit();
      });
    }

    seek(milliseconds) {
      this[withEngine]((engine) => engine.seek(milliseconds));
    }

    publish(message) {
      this[withEngine]((engine) => {
        engine.publish(message);
        engine.throwIfOverLimit();
      });
    }

    snapshot() {
      return this[withEngine]((engine) => engine.snapshot());
    }
  };

export async function run(text) {
  return (await fullBuild()).run(checkedText(text));
}

export class Simulation extends WithRunMethods(EventTarget) {
  #engine;

  static async create(text, { lang = "en" } = {}) {
    const { Engine, prepareFor } = await fullBuild();
    // `load` is synchronous, so all that it may need is fetched now.
    await prepareFor();
    const tag = Engine.languageFor(lang);
    const words = await translation(tag);
    const simulation = new Simulation();
    simulation.#engine = new Engine();
    simulation.#engine.setLanguage(tag, words);
    if (text !== undefined) simulation.load(text);
    return simulation;
  }

  load(text) {
    return this.#requireEngine().open(checkedText(text), { hasPage: false });
  }

  advance(milliseconds) {
    if (!(milliseconds >= 0 && Number.isFinite(milliseconds))) throw new RangeError("advance takes milliseconds");
    this[withEngine]((engine) => {
      engine.advance(milliseconds / 1000);
      engine.throwIfOverLimit();
    });
  }

  free() {
    this.#engine?.free();
    this.#engine = undefined;
  }

  [withEngine](action) {
    const engine = this.#requireEngine();
    try {
      return action(engine);
    } finally {
      // A call that throws may have moved the run.
      dispatchEvents(engine, this);
    }
  }

  #requireEngine() {
    if (!this.#engine) throw new Error("this simulation was freed, or not made by Simulation.create");
    return this.#engine;
  }
}
