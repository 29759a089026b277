// Node's `url`, without its legacy API.
export const { URL, URLSearchParams } = globalThis;
export const fileURLToPath = (url) => decodeURIComponent(new URL(url).pathname);
