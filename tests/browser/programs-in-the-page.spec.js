// Programs in the real page, wherever it is served from.
import { PROGRAMS_POLICY, STRICT_POLICY, expect, siteUnder, test } from "./runner.js";
import { test as testWithServer } from "./serve.js";
import { Workspace } from "./workspace.js";

const HELLO = `import amqp from "amqplib";
const connection = await amqp.connect("amqp://localhost");
const channel = await connection.createChannel();
await channel.assertQueue("hello");
channel.sendToQueue("hello", Buffer.from("world"));
console.log("got", String((await channel.get("hello", { noAck: true })).content));
await connection.close();
`;

async function openWorkspace(page, site) {
  const workspace = new Workspace(page);
  await page.goto(new URL("#/code", site).href);
  await workspace.editor.waitFor({ timeout: 30_000 });
  return workspace;
}

async function addAndRun(app, site, source) {
  const workspace = await openWorkspace(app.page, site);
  await workspace.add("main.js", source);
  await app.speedUp();
  await workspace.run("main.js");
  return workspace;
}

test("under the strict policy Run says what is missing", async ({ page, serve }) => {
  const workspace = await openWorkspace(page, await serve(siteUnder(STRICT_POLICY)));
  await workspace.run("send.py");
  await expect(workspace.console).toContainText(`script-src ${PROGRAMS_POLICY.replace(`${STRICT_POLICY} `, "")}`);
});

testWithServer("a program runs in the page of hopscope serve", async ({ app, serve }) => {
  const workspace = await addAndRun(app, serve.page, HELLO);
  await expect(workspace.console).toContainText("got world", { timeout: 30_000 });
});

test("a flood of output leaves the page usable, and can be killed", async ({ app, serve }) => {
  test.slow();
  const workspace = await addAndRun(app, await serve(siteUnder(PROGRAMS_POLICY)), `for (;;) console.log("more");`);
  await expect(workspace.console).toContainText("too fast to show", { timeout: 30_000 });
  await workspace.kill("main.js");
  await expect(workspace.console).toContainText("killed");
});

test("amqplib's heartbeats keep a sleeper connected, and Stop is SIGINT", async ({ app, serve }) => {
  const source = `const connection = await require("amqplib").connect("amqp://localhost");
    process.once("SIGINT", () => connection.close().then(() => console.log("closed")));
    setTimeout(() => connection.createChannel().then(() => console.log("awake")), 10 * 60_000);`;
  const workspace = await addAndRun(app, await serve(siteUnder(PROGRAMS_POLICY)), source);
  await expect(workspace.console).toContainText("awake", { timeout: 45_000 });
  await workspace.stop("main.js");
  await expect(workspace.console).toContainText(/closed.*stopped/s);
});

test("a refusal by the broker points at the line that asked", async ({ app, serve }) => {
  const source = HELLO.replace(`assertQueue("hello")`, `assertQueue("hello", { durable: false })`);
  const workspace = await addAndRun(app, await serve(siteUnder(PROGRAMS_POLICY)), source);
  await expect(workspace.console).toContainText("transient_nonexcl_queues", { timeout: 30_000 });
  await expect(workspace.editor.locator(".error-line")).toContainText("assertQueue");
});

test("a Run without a network says so, and the next one works", async ({ page, serve }) => {
  const files = siteUnder(PROGRAMS_POLICY);
  let isOnline = true;
  const site = await serve((request, response) => (isOnline ? files(request, response) : request.socket.destroy()));
  const workspace = await openWorkspace(page, site);
  await workspace.add("main.js", "console.log(6 * 7);");
  isOnline = false;
  await workspace.run("main.js");
  await expect(workspace.console).toContainText("Cannot fetch");
  isOnline = true;
  await workspace.run("main.js");
  await expect(workspace.console).toContainText("main.js 42", { timeout: 30_000 });
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language works offline once it has run, even before the copy was made", async ({ page, serve }) => {
    test.slow();
    const files = siteUnder(PROGRAMS_POLICY);
    const keptCode = () =>
      page.evaluate(async () => {
        const kept = await (await caches.open((await caches.keys())[0])).keys();
        return kept.flatMap(({ url }) => url.split("/code/").slice(1)).sort();
      });
    const fetchedCode = new Set();
    let [isOnline, allowCopy] = [true];
    const copyIsAllowed = new Promise((resolve) => (allowCopy = resolve));
    const site = await serve(async (request, response) => {
      if (request.url.startsWith("/service-worker.js")) await copyIsAllowed;
      if (request.url.startsWith("/code/")) fetchedCode.add(request.url.slice("/code/".length));
      return isOnline ? files(request, response) : request.socket.destroy();
    });
    async function expectToRun(name) {
      await workspace.run(name);
      await expect(workspace.console).toContainText(`${name} 42`, { timeout: 60_000 });
    }

    const workspace = await openWorkspace(page, site);
    await workspace.add("answer.js", "console.log(6 * 7);");
    await expectToRun("answer.js");
    allowCopy();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await expect.poll(keptCode).toEqual(["editor.js", "javascript.js", "runner.js", "supervisor.js"]);
    await workspace.add("answer.py", "print(6 * 7)");
    await expectToRun("answer.py");
    await expect.poll(keptCode).toEqual([...fetchedCode].sort());

    isOnline = false;
    await page.reload();
    await expectToRun("answer.js");
    await expectToRun("answer.py");
  });
});
