// What the widget fetches. Each of its own files is fetched once, however many widgets there are.
import examples from "#examples";
import * as lean from "#lean-engine";
import stories from "#stories";
import translations from "#translations";
import { XzReadableStream } from "xz-decompress";

import { join } from "./operands.js";

/** The same as `limits::FILE_BYTES`. A larger file is refused without downloading all of it. */
const MOST_BYTES = 16 << 20;

const downloads = new Map();

/** Why a file could not be had. Its English message is for when not even an engine can be fetched. */
export class SourceError extends Error {
  #parts;

  constructor(kind, subject, detail = "") {
    super(`cannot fetch ${subject}: ${detail || kind}`);
    this.#parts = [kind, String(subject), String(detail)];
  }

  inLanguageOf(engine) {
    return new Error(engine.describeSourceError(...this.#parts));
  }
}

/** Caches a download by name. A failure is not cached, so the next widget tries again. */
function once(name, download) {
  if (!downloads.has(name)) {
    downloads.set(name, download());
    downloads.get(name).catch(() => downloads.delete(name));
  }
  return downloads.get(name);
}

async function get(url) {
  const files = String(url).startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return new Response(await files.readFile(url));
  const response = await fetch(url).catch((error) => ({ status: error.message }));
  if (!response.ok) throw new SourceError("cannot-fetch", url, response.status);
  return response;
}

/** Fetches one of the widget's own files. A single-file page carries them as data URLs in `link` elements. */
function getOwnFile(name, locate) {
  return get(globalThis.document?.querySelector(`link[data-hopscope-file="${name}"]`)?.href ?? locate());
}

export function leanBuild() {
  return once("lean", async () => {
    const packed = await getOwnFile("engine", () => new URL("./hopscope.wasm.xz", import.meta.url));
    await lean.default({ module_or_path: join(await new Response(new XzReadableStream(packed.body)).arrayBuffer()) });
    return lean;
  });
}

/** Loads the page's build, which adds the editor, the lessons, and the readers of definitions and faulty files. */
export function fullBuild() {
  return once("full", async () => (await import("./hopscope-full.js")).start(get));
}

export async function example(id) {
  if (!examples.has(id)) throw new SourceError("unknown-example", id, [...examples.keys()].join(", "));
  return once(`${id}.toml`, async () => (await get(examples.get(id)())).text());
}

/** Fetches an example's story. An unknown example has none. */
export async function story(id) {
  return stories.has(id) ? once(`story ${id}`, async () => (await get(stories.get(id)())).text()) : "";
}

/** Fetches a translation. The name is a language's tag, alone or with `-course` or `-stories`. English is built in. */
export async function translation(name) {
  if (!translations.has(name)) return "";
  return once(name, async () => (await getOwnFile(name, translations.get(name))).text());
}

/** Fetches a file as text. It must be UTF-8, or UTF-16 with its byte-order mark. */
export async function scenarioFile(url) {
  const reader = (await get(url)).body.getReader();
  const chunks = [];
  for (let size = 0, chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    size += chunk.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new SourceError("too-large", url);
    }
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new SourceError("not-utf8", url);
  }
}
