// The recipes of docs/embedding.md, each built in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { button, expect, set, test } from "./host.js";
import { Workspace } from "./workspace.js";

const copy = (from, to) => cpSync(from, to, { recursive: true });
const run = (folder, program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });

function install(folder) {
  const tarball = execFileSync("scripts/npm-pack.sh", [folder], { encoding: "utf8" }).trim();
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
}

test("plain HTML", async ({ page, serve, folder }) => {
  copy("tests/browser/recipes/plain", folder);
  copy("dist", `${folder}/hopscope`);
  await page.goto(await serve(folder));
  await button(page, "Step").click();
  await expect(page.getByRole("log")).toContainText("api published");
});

test("the npm package in a Vite project", async ({ app, serve, folder }) => {
  copy("tests/browser/recipes/vite", folder);
  // That file points at the checkout's types.
  rmSync(`${folder}/tsconfig.json`);
  install(folder);
  await build({ root: folder, logLevel: "error" });
  await app.page.goto(await serve(`${folder}/dist`));
  await expect(app.page.locator("output")).toHaveText("routed log.info, 1 ready, refused");
  await expect(app.page.locator("hopscope-sim .widget")).toHaveAttribute("lang", "de");

  const widget = app.page.locator("hopscope-sim");
  await set(widget, "lang", "en");
  await widget.evaluate((it) => it.load(`program = [{ name = "a.js", language = "javascript", source = "console.log(6 * 7)" }]`));
  const workspace = new Workspace(widget);
  await expect(workspace.editor).toContainText("6 * 7");
  await workspace.run("a.js");
  await expect(workspace.console).toContainText("42");
});

test("the npm package in Node", async ({ folder }) => {
  // The command line may have to be compiled first.
  test.setTimeout(600_000);
  install(folder);
  const program = `
    import { readFileSync } from "node:fs";
    import { Simulation } from "hopscope";
    const simulation = await Simulation.create(readFileSync("node_modules/hopscope/examples/fair-dispatch.toml", "utf8"));
    simulation.seek(9000);
    console.log(JSON.stringify(simulation.snapshot()));`;
  const native = run(".", "cargo", "run", "--quiet", "--", "run", "content/examples/fair-dispatch.toml", "--until", "9s", "--json");
  expect(JSON.parse(run(folder, "node", "--input-type=module", "--eval", program))).toEqual(JSON.parse(native));
});

test("MkDocs", async ({ page, serve, folder }) => {
  copy("tests/browser/recipes/mkdocs", folder);
  copy("dist", `${folder}/docs/hopscope`);
  run(folder, "mkdocs", "build", "--quiet");
  await page.goto(`${await serve(`${folder}/site`)}/queues/`);
  await expect(page.getByText("2 ready")).toBeVisible();
});
