// <hopscope-sim> with a scenario that has programs, in a page on another origin.
import { readFileSync } from "node:fs";
import { expect, inline, set, test } from "./host.js";
import { PROGRAMS_POLICY, STRICT_POLICY } from "./runner.js";
import { Workspace } from "./workspace.js";

const SCENARIO = readFileSync("tests/fixtures/programs-1.toml", "utf8");
const WAITS = `program = [{ name = "wait.js", language = "javascript", source = 'console.log("here"); setInterval(() => {}, 3600_000);' }]`;

test.beforeEach(({ host }) => {
  host.moreScriptSources = PROGRAMS_POLICY.slice(STRICT_POLICY.length);
});

test("programs run only when the reader says so, and change only with editable", async ({ host }) => {
  const widget = await host.show(`<hopscope-sim autoplay loop>${inline(SCENARIO)}</hopscope-sim>`);
  const workspace = new Workspace(widget);
  await expect(workspace.editor).toHaveAttribute("aria-readonly", "true");
  const sent = await widget.evaluate((it) => {
    it.step();
    it.seek(5000);
    it.play();
    return it.snapshot().producers.api.sent;
  });
  expect(sent).toBe(3);
  expect(host.requests.filter((url) => url.includes("/code/"))).toEqual([`${host.site}/code/editor.js`]);

  await workspace.run("send.js");
  await expect(workspace.console).toContainText("sent one more");

  await set(widget, "editable", "");
  await workspace.add("new.js", 'console.log("changed")');
  await workspace.run("new.js");
  await expect(workspace.console).toContainText("changed");
});

test("a removed element ends its programs, and the JS API refuses them", async ({ host, page }) => {
  const widget = await host.show(`<hopscope-sim>${inline(WAITS)}</hopscope-sim>`);
  const workspace = new Workspace(widget);
  await workspace.run("wait.js");
  await expect(workspace.console).toContainText("here");
  expect(page.frames()).toHaveLength(2);
  await widget.evaluate((it) => it.remove());
  await expect.poll(() => page.frames().length).toBe(1);

  const errors = await page.evaluate(async ([site, text]) => {
    const { Simulation, run } = await import(`${site}/hopscope.js`);
    return Promise.all([run(text), Simulation.create(text)].map((it) => it.catch((error) => error.message)));
  }, [host.site, WAITS]);
  expect(errors).toEqual([expect.stringContaining("hopscope serve"), expect.stringContaining("hopscope serve")]);
});
