// The entry of dist/hopscope.js. Without a page, as in Node, it only exports the engine.
import { HopscopeSim } from "./element.js";

export { Simulation, run } from "./simulation.js";
export { HopscopeSim };

if (globalThis.customElements && !customElements.get("hopscope-sim")) {
  customElements.define("hopscope-sim", HopscopeSim);
}
