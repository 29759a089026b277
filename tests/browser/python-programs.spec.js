// Python programs. A process takes a while to start, so each test tries several things in one.
import { escapingProgram, openServer } from "./escapes.js";
import { PROGRAMS_POLICY, expect, siteUnder, test } from "./runner.js";
import { Workspace } from "./workspace.js";

const STARTED = { timeout: 45_000 };

test("a program has its arguments, the other files and the simulation's clock", async ({ runner }) => {
  const main = `import asyncio, datetime, logging, os, sys, threading, time
import helper
print(__name__, sys.argv, helper.NAME)
began = time.monotonic()
time.sleep(1800)
threading.Event().wait(2)
asyncio.run(asyncio.sleep(3))
print(time.monotonic() - began, datetime.datetime.now(datetime.UTC))
logging.basicConfig(format="%(created)d")
logging.error("")
end = datetime.datetime.now() + datetime.timedelta(seconds=1)
while datetime.datetime.now() < end:
    pass
for n in range(250):
    print(n)
sys.stdout.buffer.write(b"caf\\xe9!")
os._exit(3)
print("never")`;
  const { all, printed, code } = await runner.run({ "main.py": main, "helper.py": `NAME = "pqxc"` }, ["a b"]);
  expect(all("print").slice(0, 3)).toEqual([
    { text: "__main__ ['main.py', 'a b'] pqxc", is_error: false, line: 3, now: 0 },
    { text: "1805.0 2030-01-01 00:30:05+00:00", is_error: false, line: 8, now: 1_805_000 },
    { text: String(Date.UTC(2030, 0) / 1000 + 1805), is_error: true, line: 10, now: 1_805_000 },
  ]);
  expect(all("wait")[0]).toEqual({ wake: 1_800_000, due: 1_800_000, line: 5, now: 0 });
  expect((all("exit")[0].now - 1_806_000) / 1000).toBeCloseTo(0, 0);
  expect(all("wait").filter(({ line, now, due }) => line === 15 && due === now)).toHaveLength(2);
  expect(printed.slice(3)).toEqual([...Array.from({ length: 250 }, (_, n) => String(n)), "caf\ufffd!"]);
  expect(code).toBe(3);
});

test("what cannot work says why, and a long traceback keeps its own lines and its end", async ({ runner }) => {
  const main = `import pika, threading
for attempt in [input, threading.Thread().start, lambda: pika.Connection(pika.ConnectionParameters()), lambda: pika.URLParameters("amqps://localhost")]:
    try:
        attempt()
    except Exception as error:
        print(error)
import helper
helper.connect(8)`;
  const helper = `import pika
def connect(tries):
    try:
        pika.BlockingConnection(pika.ConnectionParameters("rabbit"))
    except pika.exceptions.AMQPConnectionError:
        if tries:
            connect(tries - 1)
        import aio_pika`;
  const { all, printed, error, code } = await runner.run({ "main.py": main, "helper.py": helper });
  expect(printed).toEqual([/no keyboard input/, /cannot start a thread/, /cannot start a thread/, /no TLS/].map((it) => expect.stringMatching(it)));
  expect(all("connect").at(-1)).toMatchObject({ host: "rabbit", port: 5672 });
  expect([error.file, error.line, code]).toEqual(["helper.py", 8, 1]);
  expect(error.text).toMatch(/^Traceback.*\[\.\.\.\].*main\.py", line 8.*No module named 'aio_pika'\n.*can import pika/s);
  expect(error.text).not.toContain("stand_ins");
  expect(Buffer.byteLength(error.text)).toBeLessThanOrEqual(4000);
});

test("Python reaches neither the network nor any storage, also through its js module", async ({ runner, serve }) => {
  const requests = [];
  const url = await serve(openServer(requests));
  await runner.open(null);
  const main = `import http.client, js, sys, time
from pyodide.ffi import create_proxy, to_js
try:
    http.client.HTTPConnection(sys.argv[1]).request("GET", "/")
except OSError as error:
    print(error.strerror)
reached = []
js.console.log = create_proxy(reached.append)
js.importScripts(js.URL.createObjectURL(js.Blob.new(to_js([sys.argv[2]]), type="text/javascript")))
while not reached:
    time.sleep(1)
print(*reached)`;
  const { printed } = await runner.run({ "main.py": main }, [new URL(url).host, escapingProgram(url)]);
  expect(printed).toEqual(["Connection refused", "[]"]);
  expect(requests).toEqual([]);
});

const WORKER = `import pika
link = pika.BlockingConnection(pika.ConnectionParameters("localhost"))
channel = link.channel()
channel.queue_declare("jobs", durable=True)
channel.confirm_delivery()
channel.basic_publish("", "jobs", "pqxc")

def on_job(channel, method, properties, body):
    link.sleep(1)
    channel.basic_ack(method.delivery_tag)
    print("done", body.decode())

channel.basic_consume("jobs", on_job)
try:
    channel.start_consuming()
except KeyboardInterrupt:
    link.close()
    print("closed", link.is_closed)
`;

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched on its first Run, and then pika works offline", async ({ app, page, serve }) => {
    test.slow();
    const [files, fetched, workspace] = [siteUnder(PROGRAMS_POLICY), new Set(), new Workspace(page)];
    let isOnline = true;
    const site = await serve((request, response) => {
      if (!isOnline) return request.socket.destroy();
      if (request.url.startsWith("/code/py")) fetched.add(request.url);
      files(request, response);
    });
    await page.goto(`${site}/#/code`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await workspace.write(WORKER);
    expect([...fetched]).toEqual([]);
    await workspace.run("send.py");
    await expect.poll(() => fetched.size).toBe(4);
    const areKept = async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean);
    await expect.poll(() => page.evaluate(areKept, [...fetched, "/code/supervisor.js", "/code/editor.js"]), STARTED).toBe(true);

    isOnline = false;
    await page.reload();
    await app.speedUp();
    await workspace.run("send.py");
    await expect(workspace.console).toContainText("done pqxc", STARTED);
    await expect(workspace.editor.locator(".event-line")).toContainText("basic_ack");
    await workspace.stop("send.py");
    await expect(workspace.console).toContainText("closed True");
  });
});
