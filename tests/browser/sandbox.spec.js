// What a program cannot do, and what happens when it cannot start.
import { escapingProgram, escapingWorker, openServer } from "./escapes.js";
import { PROGRAMS_POLICY, STRICT_POLICY, expect, test } from "./runner.js";

test("a program reaches neither the network nor any storage, which a plain worker does", async ({ runner, page, serve }) => {
  const requests = [];
  const url = await serve(openServer(requests));
  await runner.open(null);
  expect((await runner.run(escapingProgram(url))).printed).toEqual(["[]"]);
  expect(requests).toEqual([]);

  const reached = await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => data.names && resolve(data.names)));
  }, escapingWorker(url));
  expect(reached).toEqual(["fetch", "XMLHttpRequest", "EventSource", "importScripts", "import", "Worker", "indexedDB", "caches", "files", "postMessage"]);
  expect(requests.length).toBeGreaterThanOrEqual(8);
});

test("a Python program reaches no network either, by a socket or through JavaScript", async ({ runner, serve }) => {
  test.slow();
  const requests = [];
  const url = await serve(openServer(requests));
  await runner.open(null);
  const source = `import js, socket, sys

def through_javascript():
    request = js.XMLHttpRequest.new()
    request.open("GET", sys.argv[1], False)
    request.send()

for attempt in (lambda: socket.create_connection(("127.0.0.1", ${new URL(url).port})), through_javascript, lambda: js.indexedDB.open("hopscope")):
    try:
        attempt()
    except Exception as error:
        print(error)`;
  const { printed } = await runner.run({ "main.py": source }, [url]);
  expect(printed).toEqual([/refused/, /NetworkError/, /SecurityError/].map((pattern) => expect.stringMatching(pattern)));
  expect(requests).toEqual([]);
});

test("a broadcast reaches neither the page nor another process", async ({ runner, page }) => {
  await runner.open(null);
  const listening = await page.evaluateHandle(() => {
    globalThis.heard = [];
    globalThis.channel = Object.assign(new BroadcastChannel("all"), { onmessage: ({ data }) => globalThis.heard.push(data) });
    return globalThis.start({ "listen.js": `new BroadcastChannel("all").onmessage = ({ data }) => console.log(data); console.log("on"); setInterval(() => {}, 1)` });
  });
  const printed = () => listening.evaluate(({ outputs }) => outputs.flatMap(({ print }) => print?.text ?? []));
  await expect.poll(printed, { timeout: 30_000 }).toEqual(["on"]);
  await page.evaluate(() => globalThis.channel.postMessage("from the page"));
  const sender = await runner.run(`
    new BroadcastChannel("all").onmessage = ({ data }) => { console.log(data); process.exit(); };
    new BroadcastChannel("all").postMessage("from a program");
    setInterval(() => {}, 1);`);
  expect(sender.printed).toEqual(["from a program"]);
  const turns = () => listening.evaluate(({ now }) => now);
  await expect.poll(turns).toBeGreaterThan((await turns()) + 20);
  expect(await printed()).toEqual(["on"]);
  expect(await page.evaluate(() => globalThis.heard)).toEqual([]);
});

test("an endless loop shows what it has printed, and a kill removes its sandbox", async ({ runner, page }) => {
  await runner.open();
  const [quiet, flood] = await Promise.all(
    [`console.log("one"); console.log("two"); for (;;);`, `for (let n = 0; ; n++) console.log(n);`].map((source) =>
      page.evaluateHandle((source) => globalThis.start({ "main.js": source }), source),
    ),
  );
  await expect.poll(() => quiet.evaluate(({ outputs }) => outputs.flatMap(({ print }) => print?.text ?? [])), { timeout: 30_000 }).toEqual(["one", "two"]);
  await quiet.evaluate((process) => process.kill());
  await page.waitForFunction(({ outputs }) => outputs.some((output) => output.skipped), flood);
  await flood.evaluate((process) => process.kill());
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a flood keeps its first and last lines, counts the others, and cuts a long one", async ({ runner }) => {
  const { printed, all } = await runner.run(`for (let n = 0; n < 50_000; n++) console.log(n); console.log("x".repeat(1e6));`);
  expect(printed.slice(0, 10_000).join()).toBe(Array.from({ length: 10_000 }, (_, n) => n).join());
  expect(printed.slice(-2)).toEqual(["49999", "x".repeat(4096)]);
  expect(all("skipped").reduce((sum, { lines }) => sum + lines, printed.length)).toBe(50_001);
  expect(printed.length).toBeLessThan(20_000);
});

test("a worker that breaks the protocol is ended before the page sees any of it", async ({ runner, page }) => {
  const worker = `onmessage = ({ data }) => {
    if (data.files) return postMessage({ ready: {} }, void (self.kind = data.arguments[0]));
    const posts = {
      shape: { print: { text: 7, is_error: false } },
      size: { write: { socket: 1, bytes: new Uint8Array(new ArrayBuffer(1 << 20), 0, 1) } },
      forgery: { unavailable: { cause: "policy", detail: "script-src *" } },
      turn: { ready: {} },
    };
    for (;;) postMessage(posts[self.kind]);
  };`;
  await page.route("**/code/javascript.js", (route) => route.fulfill({ contentType: "text/javascript", body: worker }));
  for (const kind of ["shape", "size", "forgery", "turn"]) {
    const { all } = await runner.run("", [kind]);
    expect(all("unavailable"), kind).toMatchObject([{ cause: "crash" }]);
    expect([...all("print"), ...all("write"), ...all("ready").slice(1)], kind).toEqual([]);
  }
});

test("Run says what a policy lacks", async ({ runner }) => {
  const added = PROGRAMS_POLICY.replace(`${STRICT_POLICY} `, "");
  for (const [policy, detail] of [
    [STRICT_POLICY, `script-src ${added}`],
    [`${STRICT_POLICY} blob:`, `script-src ${added.replace("blob: ", "")}`],
    [`${PROGRAMS_POLICY}; worker-src 'self'`, "worker-src blob:"],
  ]) {
    await runner.open(policy);
    expect((await runner.run("")).unavailable).toMatchObject({ cause: "policy", detail });
  }
});

test("Run says what a browser lacks, before it downloads Python", async ({ runner, page }) => {
  await page.addInitScript(() => delete WebAssembly.Suspending);
  const { unavailable, all } = await runner.run({ "main.py": "" });
  expect(unavailable).toMatchObject({ cause: "browser", detail: expect.stringContaining("JSPI") });
  expect(all("loading")).toEqual([]);
});

test("a failed download is tried again, and a file is fetched once for all processes", async ({ runner, page }) => {
  let requests = 0;
  await page.route("**/code/javascript.js", (route) => (++requests === 1 ? route.abort() : route.continue()));
  expect((await runner.run("")).unavailable).toMatchObject({ cause: "download", detail: "javascript.js" });
  const [first, second] = await Promise.all([runner.run(""), runner.run("")]);
  expect([first.code, second.code, requests]).toEqual([0, 0, 2]);
  const { done, total } = first.all("loading").at(-1);
  expect(done).toBe(total);
  expect(total).toBeGreaterThan(100_000);
});
