// The buttons under a story's caption: Previous, "2 of 5" and Next.
import { html } from "./dom.js";

/** Returns the element, and a function that shows the `story` of the engine's status in it. */
export function storyControls(engine, act) {
  const button = (id, action) => html("button", { type: "button", onclick: () => act(action) }, engine.say(`story-${id}`));
  const [previous, next] = [button("previous", () => engine.previousCaption()), button("next", () => engine.nextCaption())];
  next.className = "primary";
  const position = html("span", { "aria-live": "polite" });
  const element = html("div", { class: "story-controls", role: "group", "aria-label": engine.say("story") }, previous, position, next);
  const show = (story) => {
    element.hidden = !story;
    if (!story) return;
    position.textContent = story.position;
    // A disabled button would lose the focus, so these only say that they are.
    previous.ariaDisabled = story.isFirst;
    next.ariaDisabled = story.isLast;
  };
  return { element, show };
}
