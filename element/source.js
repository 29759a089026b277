// Where an element's scenario comes from, and which build can open it.
import { example, fullBuild, leanBuild, scenarioFile } from "./downloads.js";

export const SOURCE_ATTRIBUTES = ["lesson", "example", "src", "link"];

/** The first source that the element has, as its kind and its value. */
export function sourceOf(element) {
  const kind = SOURCE_ATTRIBUTES.find((name) => element.getAttribute(name));
  if (kind === "link") return linkedSource(element.getAttribute(kind));
  if (kind) return { kind, value: element.getAttribute(kind) };
  const inline = element.querySelector('script[type="application/toml"], script[type="application/json"]');
  return inline ? { kind: "inline", value: inline.textContent.replace(/^\n/, "") } : { kind: "none" };
}

/** The source that an address of the app, or its fragment, refers to. */
function linkedSource(address) {
  const fragment = address.slice(address.indexOf("#") + 1).split("?")[0].trim();
  const [page, ...rest] = fragment.split("/").filter(Boolean);
  if (page === "link") return { kind: "link", value: `#/link/${rest.join("/")}` };
  if (["example", "lesson"].includes(page) && rest.length === 1) return { kind: page, value: rest[0] };
  return { kind: "other-address", value: address };
}

/** Adds `text` to a source that is a file, or `failure` if the file cannot be fetched. */
export async function withText(source) {
  const read = { example, src: scenarioFile, inline: (text) => text }[source.kind];
  try {
    return { ...source, text: await read?.(source.value) };
  } catch (failure) {
    return { ...source, failure };
  }
}

export function canOpen(build, { kind, value, text }) {
  if (kind === "link") return Boolean(build.App) || build.Engine.canOpenLink(value);
  return text === undefined || (build.App ? build.isReadyFor(text) : build.Engine.canLoad(text));
}

/** Picks the build in use, or else the lean one, unless the source needs the full one. Both download in parallel. */
export async function buildFor({ kind }, fetched, inUse, isEditable) {
  const needsFull = isEditable || kind === "lesson";
  const build = needsFull ? await fullBuild() : (inUse ?? (await leanBuild()));
  const source = await fetched;
  if (canOpen(build, source)) return build;
  const full = await fullBuild();
  if (source.text !== undefined) await full.prepareFor(source.text);
  return full;
}

/** Opens the source in the engine. Returns the import's notes, if there are any. */
export function open(engine, { kind, value, text, failure }) {
  if (failure) throw failure;
  if (kind === "other-address") throw new Error(engine.say("widget-other-address"));
  if (kind === "lesson") return engine.openLesson(value);
  if (kind === "link") return engine.openLink(value);
  return (engine.open ?? engine.load).call(engine, text ?? "format = 1");
}
