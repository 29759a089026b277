// The workspace, with programs in JavaScript, which start faster than those in Python.
import AxeBuilder from "@axe-core/playwright";

import { WCAG_22_AA, expect as expectSoon, test } from "./app.js";
import { Workspace } from "./workspace.js";

// A worker takes a while to start on a busy machine.
const expect = expectSoon.configure({ timeout: 30_000 });

const WORKER = `const link = await require("amqplib").connect("amqp://localhost");
const channel = await link.createChannel();
await channel.assertQueue("jobs");
await channel.consume("jobs", (job) => {
  console.log("<b>got</b>", String(job.content));
  channel.ack(job);
});
channel.sendToQueue("jobs", Buffer.from(process.argv[2] ?? "work"));
`;

test("pasted code runs with its arguments, and an event leads to its line", async ({ app, page }) => {
  const workspace = new Workspace(page);
  await app.visit("code");
  await workspace.write(WORKER);
  await app.speedUp();
  await workspace.run("send.js", "'a job'");
  await expect(workspace.console).toContainText("send.js <b>got</b> a job");
  await expect(workspace.button("Run another")).toBeVisible();
  await expect(workspace.editor.locator(".event-line")).toContainText("channel.ack(job)");
  expect((await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze()).violations).toEqual([]);

  await workspace.tab("receive.py").click();
  await app.log.getByRole("button", { name: "in line 6" }).click();
  await expect(workspace.editor).toBeFocused();
  await page.keyboard.type("// ");
  await expect(workspace.editor).toContainText("// channel.ack(job)");

  await workspace.kill("send.js");
  await expect(workspace.console).toContainText("killed");
  await expect(workspace.processes).toHaveCount(0);
});

test("a program is written and run by keyboard alone, and its error points at its line", async ({ app, page }) => {
  const [workspace, { keyboard }] = [new Workspace(page), page];
  await app.visit("code");
  await workspace.tab("send.py").press("ArrowRight");
  await expect(workspace.tab("receive.py")).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await workspace.button("New JavaScript program").press("Enter");
  await expect(workspace.editor).toBeFocused();
  await keyboard.type("console.log('pqxc')\n");
  await keyboard.press("Tab");
  await keyboard.type("missing()");
  await keyboard.press("Control+Enter");
  await expect(workspace.console).toContainText(/pqxc.*missing is not defined/s);
  await expect(workspace.editor.locator(".error-line")).toHaveText(/^ {2}missing\(\)$/);
  await expect(app.diagram.locator("g.node")).toHaveCount(0);
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  await expect(workspace.arguments).toBeFocused();
});

test("the last key before a tab switch or a reload is kept, under the strict policy", async ({ app, page }) => {
  await page.route("**/dist/", async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  const workspace = new Workspace(page);
  await app.visit("code");
  await workspace.editor.pressSequentially("#1");
  await expect(workspace.editor).toHaveCSS("white-space", "break-spaces");
  await workspace.tab("receive.py").click();
  await expect(workspace.editor).toContainText("import time");
  await workspace.editor.pressSequentially("#2");
  await page.reload();
  await expect(workspace.editor).toContainText("#1");
  await workspace.tab("receive.py").click();
  await expect(workspace.editor).toContainText("#2");
});

test("if the runner cannot be fetched, each process says so", async ({ page }) => {
  const workspace = new Workspace(page);
  await page.route("**/code/runner.js", (route) => route.abort());
  await page.goto("#/code");
  await workspace.button("Run all").click();
  await expect(workspace.console.getByText("Cannot fetch code/runner.js")).toHaveCount(2);
  await expect(workspace.processes).toHaveCount(0);
});

test("the console follows its end, unless the user has scrolled up", async ({ app, page }) => {
  const workspace = new Workspace(page);
  const line = (number) => workspace.console.getByText(`n${number}`, { exact: true });
  await app.visit("code");
  await workspace.write("let n = 0;\nwhile (n < 100) console.log(`n${++n}`);\n");
  await workspace.run("send.js");
  await expect(line(100)).toBeInViewport();
  await line(40).scrollIntoViewIfNeeded();
  await workspace.write("let n = 100;\nwhile (n < 200) console.log(`n${++n}`);\n");
  await workspace.run("send.js");
  await expect(line(200)).toBeAttached();
  await expect(line(40)).toBeInViewport();
});
