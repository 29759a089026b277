// Fetches the files that a language needs, each once.
import { Unavailable } from "../unavailable.js";

const PROGRESS_EVERY_MS = 100;

/** @param {(name: string) => Promise<Response>} fetchFile */
export function createDownloads(fetchFile) {
  /** @type {Map<string, {done: number, blob: Promise<Blob>}>} A failed one is forgotten, so the next Run tries again. */
  const downloads = new Map();

  async function read(name, download) {
    try {
      const response = await fetchFile(name);
      // Some hosts answer every missing file with their index page.
      if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) throw new Error(name);
      const chunks = [];
      const reader = response.body.getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        chunks.push(next.value);
        download.done += next.value.length;
      }
      return new Blob(chunks, { type: /\.m?js$/.test(name) ? "text/javascript" : "" });
    } catch {
      throw new Unavailable("download", name);
    }
  }

  function downloadOf(name) {
    if (!downloads.has(name)) {
      const download = { done: 0 };
      download.blob = read(name, download);
      download.blob.catch(() => downloads.delete(name));
      downloads.set(name, download);
    }
    return downloads.get(name);
  }

  /**
   * @param {Record<string, number>} sizes In bytes, by the file's name.
   * @param {(progress: {done: number, total: number}) => void} onProgress
   * @returns {Promise<Record<string, Blob>>}
   */
  return async (sizes, onProgress) => {
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const names = Object.keys(sizes);
    const wanted = names.map(downloadOf);
    const total = sum(Object.values(sizes));
    const tell = () => onProgress({ done: Math.min(total, sum(wanted.map(({ done }) => done))), total });
    const timer = setInterval(tell, PROGRESS_EVERY_MS);
    const blobs = await Promise.all(wanted.map(({ blob }) => blob)).finally(() => clearInterval(timer));
    tell();
    return Object.fromEntries(names.map((name, index) => [name, blobs[index]]));
  };
}
