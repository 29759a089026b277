// A program that tries each way out of the sandbox, and a server that it must not reach.

/** Runs in a worker. Gives the names of the attempts that have succeeded. */
async function tryAll(url) {
  /* global importScripts */
  const blobOf = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const opened = (target) => new Promise((onopen, onerror) => Object.assign(target, { onopen, onerror, onsuccess: onopen, onmessage: onopen }));
  const attempts = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    XMLHttpRequest() {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    // The server refuses a WebSocket and has no font, but it would list the requests.
    WebSocket: () => opened(new WebSocket(url.replace("http", "ws"))),
    WebTransport() {
      const { ready, closed } = new WebTransport(url.replace("http", "https"));
      return Promise.race([ready, closed]);
    },
    EventSource: () => opened(new EventSource(`${url}/events`)),
    importScripts: () => importScripts(url),
    // From a script of its own, as the program's `import()` goes to the loader.
    import() {
      importScripts(blobOf(`self.imported = import("${url}")`));
      return self.imported;
    },
    Worker: () => opened(new Worker(blobOf(`fetch("${url}").then(() => postMessage(0))`))),
    FontFace: () => new FontFace("font", `url(${url})`).load(),
    indexedDB: () => opened(indexedDB.open("hopscope")),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    cookies: () => self.cookieStore.getAll(),
    page: () => self.parent.document,
    postMessage: () => postMessage({}),
  };
  const results = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
  return Object.keys(attempts).filter((_, index) => results[index].status === "fulfilled");
}

/** Prints what has succeeded, as JSON. The timer keeps the process alive meanwhile. */
export const escapingProgram = (url) => `
  const timer = setInterval(() => {}, 1);
  (${tryAll})("${url}").then((names) => console.log(JSON.stringify(names))).finally(() => clearInterval(timer));`;

/** The same for a worker without a sandbox. It has no server for WebTransport to wait for. */
export const escapingWorker = (url) => `self.WebTransport = undefined; (${tryAll})("${url}").then((names) => postMessage({ names }))`;

/** Answers anyone with an empty script, and lists the requests. */
export function openServer(requests) {
  return (request, response) => {
    requests.push(request.url);
    const type = request.url === "/events" ? "text/event-stream" : "text/javascript";
    response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" }).end();
  };
}
