// <hopscope-sim>: its sources, attributes and JS API.
import { readFileSync } from "node:fs";
import { button, expect, inline, set, snapshot, test } from "./host.js";

const PIPELINE = `
queue = [{ name = "jobs" }]
producer = [{ name = "api", send = [{ key = "jobs", count = 2 }] }]
consumer = [{ name = "worker", queue = "jobs", prefetch = 1, work = "2s" }]
`;

test("two lines give a diagram that plays, from the lean build alone", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim example="fair-dispatch"></hopscope-sim>`);
  await expect(widget.getByRole("log")).toContainText("prefetch 1");
  await button(widget, "Play").click();
  await expect(widget.getByRole("log")).toContainText("worker-1");
  await button(widget, "Pause").click();
  const files = host.requests.filter((url) => url.startsWith(host.site)).map((url) => url.slice(host.site.length));
  expect(files.sort()).toEqual(["/examples/fair-dispatch.toml", "/hopscope.js", "/hopscope.wasm.xz"]);
});

test("a script can step, seek, publish and listen", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim>${inline(PIPELINE)}</hopscope-sim>`);
  const { told, totals, errors } = await widget.evaluate((it) => {
    const told = [];
    document.addEventListener("hopscope-event", ({ detail }) => told.push(detail));
    it.step();
    it.seek(2000);
    it.publish({ key: "jobs", body: "late", headers: { a: 1 }, priority: 2 });
    const misuses = [() => it.publish({ exchange: "nope" }), () => it.publish({ kye: "" }), () => it.seek(-1)];
    const errors = misuses.map((misuse) => {
      try {
        return misuse();
      } catch (error) {
        return error.message;
      }
    });
    return { told, totals: it.snapshot(), errors };
  });
  expect(totals).toMatchObject({ time_ms: 2000, queues: { jobs: { ready: 1, unacked: 1 } }, consumers: { worker: { received: 2 } } });
  expect(told.filter(({ kind }) => kind === "done")).toEqual([
    {
      time_ms: 2000,
      kind: "done",
      text: "worker acknowledged it, so jobs forgets it.",
      client: "worker",
      message: { number: 1, exchange: "", key: "jobs", body: "" },
    },
  ]);
  expect(errors).toEqual([expect.stringContaining("'nope'"), expect.stringContaining("unknown key `kye`"), expect.stringContaining("from 0")]);
});

test("a changed attribute takes effect", async ({ host }) => {
  host.files.set("/own.toml", PIPELINE);
  const widget = await host.show(`<hopscope-sim example="topic"></hopscope-sim>`);
  await widget.evaluate((it) => it.seek(1000));
  await set(widget, "lang", "fa");
  await expect(widget.locator(".widget")).toHaveAttribute("dir", "rtl");
  await expect(widget.locator(".heading")).toHaveText(/[\u0600-\u06ff]/);
  await set(widget, "lang", null);
  await set(widget, "controls", "step");
  await expect(widget.getByRole("button")).toHaveText(["Step"]);
  expect((await snapshot(widget)).time_ms).toBe(1000);

  await set(widget, "example", null);
  await set(widget, "src", "own.toml");
  for (const [name, value] of [["speed", "100"], ["autoplay", ""]]) await set(widget, name, value);
  await expect(widget.getByText("2 done")).toBeVisible();
  await set(widget, "speed", "1");
  await set(widget, "loop", "");
  await expect(widget.getByText("0 done")).toBeVisible();
});

test("a bad scenario shows its error in place, and the others run on", async ({ host }) => {
  const widgets = await host.show(`
    <hopscope-sim>${inline('\n[[queue]]\nnmae = "jobs"')}</hopscope-sim>
    <hopscope-sim autoplay>${inline(PIPELINE)}</hopscope-sim>
    <hopscope-sim example="nope"></hopscope-sim>`);
  await expect(widgets.first().getByRole("alert")).toContainText(/line 2, column 1: unknown key `nmae`.*`name`/);
  await expect(widgets.last().getByRole("alert")).toContainText("there is no example `nope`");
  await expect(widgets.nth(1).getByText("2 sent")).toBeVisible();
  await widgets.first().evaluate((it, text) => it.load(text), PIPELINE);
  await expect(button(widgets.first(), "Play")).toBeVisible();
});

test("a definitions file is drawn", async ({ host }) => {
  const text = readFileSync("tests/fixtures/definitions.json", "utf8");
  host.files.set("/definitions.json", text);
  const widget = await host.show(`<hopscope-sim src="definitions.json"></hopscope-sim>`);
  await expect(widget.locator(".queue .title")).toContainText(["leftovers", "pager"]);
  await widget.getByText("Not all of this file").click();
  await expect(widget.getByRole("listitem").filter({ hasText: "to-backup" })).toBeVisible();
});

test("a caption highlights its nodes and waits for the reader", async ({ host }) => {
  const story = `${PIPELINE}caption = [{ text = "One waits its turn.", at = "1s", highlight = ["jobs"], wait = true }]`;
  const widget = await host.show(`<hopscope-sim autoplay speed="10" controls="none">${inline(story)}</hopscope-sim>`);
  await expect(widget.getByRole("log")).toHaveText("One waits its turn.");
  await expect(widget.locator(".highlighted .title")).toHaveText(["jobs"]);
  await expect(button(widget, "Continue")).toBeVisible();
  expect((await snapshot(widget)).time_ms).toBe(1000);
  await button(widget, "Continue").click();
  await expect(widget.getByText("2 done")).toBeVisible();
  await widget.evaluate((it, text) => it.load(text), story.replace('at = "1s",', ""));
  await expect(button(widget, "Continue")).toBeVisible();
});

test("names and captions stay text", async ({ host }) => {
  const name = "</script><img src=x>";
  const widget = await host.show(`<hopscope-sim></hopscope-sim>`);
  await widget.evaluate((it, text) => it.load(text).then(() => it.seek(0)), `title = "${name}"${PIPELINE.replaceAll("jobs", name)}`);
  await expect(widget.locator(".queue .title")).toHaveText(name);
  await expect(widget.locator(".heading")).toHaveText(name);
  await expect(widget.locator("img")).toHaveCount(0);
});

test("Open in Hopscope, and an iframe, go on from the same moment", async ({ host, page, context }) => {
  const widget = await host.show(`<hopscope-sim>${inline(PIPELINE)}</hopscope-sim>`);
  await widget.evaluate((it) => (it.seek(2000), it.publish({ key: "jobs" }), it.seek(3000)));
  const link = widget.getByRole("link", { name: "Open in Hopscope" });
  const [opened] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(opened.getByRole("timer")).toHaveText("00:03.0");
  await expect(opened.getByText("1 ready · 1 unacked")).toBeVisible();

  const [before, address] = [await snapshot(widget), await link.getAttribute("href")];
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address.replace("index.html", "embed.html"));
  await expect(widget.getByText("1 ready · 1 unacked")).toBeVisible();
  expect(await snapshot(widget)).toEqual(before);
  expect(requests.filter((url) => /\.wasm/.test(url))).toEqual([`${host.site}/hopscope.wasm.xz`]);
  await page.goto(address.replace("index.html", "embed.html").slice(0, -30));
  await expect(widget.getByRole("alert")).toContainText("cut short");
});

test("editable brings the editor to the run as it is", async ({ host, page }) => {
  const widget = await host.show(`<hopscope-sim>${inline(PIPELINE)}</hopscope-sim>`);
  await widget.evaluate((it) => it.seek(1000));
  await set(widget, "editable", "");
  await expect(widget.getByRole("timer")).toHaveText("00:01.0");
  await button(widget, "Add").click();
  await button(widget, "Add queue").click();
  await expect(widget.locator(".node.queue")).toHaveCount(2);
  expect(Object.keys((await snapshot(widget)).queues)).toHaveLength(2);
  await widget.evaluate((it) => it.seek(4000));
  await expect(widget.getByText("2 done").first()).toBeVisible();
  expect(await page.evaluate(() => [localStorage.length, location.hash, document.title])).toEqual([0, "", "Host"]);
});

test("the Share dialog's single file runs from file://", async ({ app: { page }, folder }) => {
  await page.goto("?lang=de#/example/topic");
  await page.getByRole("button", { name: /^(Teilen|Share)$/ }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^Web ?(seite|page)$/ }).click()]);
  await download.saveAs(`${folder}/topic.html`);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`file://${folder}/topic.html`);
  await expect(page.locator(".sprites text").first()).toBeVisible();
  await expect(page.locator(".widget")).toHaveAttribute("lang", "de");
  expect(requests.filter((url) => url.startsWith("http"))).toEqual([]);
});

test("a lesson asks for its prediction", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim lesson="topic"></hopscope-sim>`);
  await expect(widget.locator(".predicting")).toBeVisible();
  await set(widget, "lesson", null);
  await expect(widget.getByRole("log")).toContainText("It needs an example");
});
