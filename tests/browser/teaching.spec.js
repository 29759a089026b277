// A teacher's whole job: writing a lesson, handing it out, and marking what comes back.
import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { WCAG_22_AA } from "./app.js";
import { button, expect, test } from "./host.js";
import { Workspace } from "./workspace.js";

const COURSE = readFileSync("tests/fixtures/course-1.toml", "utf8");
const HAND_IN = readFileSync("tests/fixtures/hand-in-1.json", "utf8");

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const give = (page, files) => page.locator("input[type=file]").setInputFiles(files);
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze()).violations).toEqual([]);
}

async function setPrefetch(app, consumer) {
  await app.node(`consumer ${consumer}`).press("Enter");
  await app.fill("Prefetch", "1");
}

async function handIn(app, page, name) {
  await app.button("Hand in").click();
  await page.getByLabel("Your name").fill(name);
  return file(`${name}.json`, (await app.download("Download")).bytes);
}

async function openToMark(app, page, course, answers) {
  await app.visit("teach");
  await give(page, [course]);
  await app.button("Mark answers").click();
  await give(page, answers);
}

test("a lesson is written by solving it, taken from its link, handed in and marked", async ({ app, page }) => {
  test.slow();
  const [editor, trial] = [page.getByRole("complementary", { name: "Lesson editor" }), page.getByRole("status", { name: "Trial" })];
  await app.visit("teach");
  await app.button("New course").click();
  await page.getByLabel("Title of the course").fill("Workers");
  await app.button("Add a lesson").click();
  await page.getByText("Start from an example").click();
  await app.button("Round-robin").click();
  await link(editor, "Solution").click();
  await expect(page.getByRole("heading", { name: "The solution" })).toBeVisible();
  for (const worker of ["worker-1", "worker-2"]) await setPrefetch(app, worker);
  await link(editor, "Goals").click();
  await editor.getByRole("checkbox", { name: "Exactly 8 messages are acknowledged within 15 s" }).check();
  await expect(trial).toContainText("Ready.");
  await editor.getByText("Adjust").click();
  await expectAccessible(page);
  await editor.getByLabel("Within", { exact: true }).fill("2s");
  await page.keyboard.press("Enter");
  await expect(trial).toContainText("The solution does not meet goal 1.");
  await app.button("Undo").click();
  await expect(editor.getByLabel("Within", { exact: true })).toHaveValue("15s");

  // The letters are shortcuts too.
  await link(editor, "Text").click();
  await editor.getByLabel("Task", { exact: true }).pressSequentially("Be **quick**, <b>please</b>");
  await expect(editor.getByRole("group", { name: "Preview" })).toHaveText("Be quick, <b>please</b>");
  await page.reload();
  await link(editor, "Workers").click();
  await app.button("Hand out").click();
  await link(page, "Open it, to take or to present").click();
  await link(page, "Begin").click();
  await expect(page.getByText("Be quick, <b>please</b>")).toBeVisible();
  await expect(app.button("Show me")).toHaveCount(0);
  await setPrefetch(app, "worker-2");
  const first = await handIn(app, page, "Learner 1");
  await setPrefetch(app, "worker-1");
  const second = await handIn(app, page, "Learner 2");

  await give(page, [first, second, file("cut.json", first.buffer.subarray(0, 90))]);
  await expect(page.getByRole("row")).toHaveText([/^Learner/, /^cut.jsonThis file cannot be read/, /^Learner 10 of 1 goals/, /^Learner 2Solved/]);
  await expectAccessible(page);
  expect(String((await app.download("Download CSV")).bytes)).toContain("Learner 2,Learner 2.json,1,1");
  await link(page, "0 of 1 goals").click();
  await expect(page.locator(".changes li")).toHaveText(["consumer worker-2 prefetch 1"]);
  await expect(app.log).toContainText("api");
});

test("code is marked in its sandbox, once the teacher says so", async ({ app, page }) => {
  test.slow();
  const [workspace, lesson] = [new Workspace(page), file("lesson.toml", readFileSync("content/lessons/code-hello/lesson.toml"))];
  await app.visit("learn");
  await give(page, [lesson]);
  await app.button("JavaScript").click();
  const answers = [await handIn(app, page, "Unchanged")];
  await app.button("Show me").click();
  answers.push(await handIn(app, page, "Right"));
  await workspace.write("while (true);");
  answers.push(await handIn(app, page, "Spins"));

  await openToMark(app, page, lesson, answers);
  await expect(link(page, "Code not run")).toHaveCount(3);
  expect(page.frames()).toHaveLength(1);
  await app.button("Run the code").click();
  await expect(page.locator("tbody .verdict")).toHaveText(["Solved", "Does not end", "0 of 2 goals"], { timeout: 90_000 });
  await expect.poll(() => page.frames().length).toBe(1);
  await link(page, "Solved").click();
  await expect(page.locator(".answer ins")).toContainText("Buffer.from(greeting)");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a course opens from a URL, and then offline", async ({ app, page, context }) => {
    await app.visit("course?src=../tests/fixtures/course-1.toml");
    await expect(page.getByRole("heading", { name: "Work queues" })).toBeVisible();
    await expectAccessible(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    await page.reload();
    await link(page, "Begin").click();
    await expect(page.getByRole("heading", { name: "Share the work fairly" })).toBeVisible();
  });
});

test("a widget takes a course, and tells its page of each goal", async ({ host, page }) => {
  host.files.set("/course.toml", COURSE);
  const widget = await host.show(`<hopscope-sim src="/course.toml"></hopscope-sim>`);
  await page.evaluate(() => {
    globalThis.goals = [];
    document.addEventListener("hopscope-goal", ({ detail }) => globalThis.goals.push(detail));
  });
  await link(widget, "Begin").click();
  await button(widget, "Show me").click();
  await button(widget, "Skip to the end").click();
  await link(widget, "Next lesson →").click();
  await link(widget, "Work queues").click();
  await expect(widget.getByText("1 of 2 done")).toBeVisible();
  expect(await page.evaluate(() => [globalThis.goals, location.hash, localStorage.length])).toEqual([
    [
      { lesson: "fair", goal: 1, text: "All four are done within 7 seconds", solved: false },
      { lesson: "fair", goal: 2, text: "Exactly 4 messages are acknowledged", solved: true },
    ],
    "",
    0,
  ]);
  await widget.evaluate((it, text) => it.load(text), readFileSync("content/lessons/fifo/lesson.toml", "utf8"));
  await expect(widget.getByText("Shared lesson")).toBeVisible();
});

test("on a phone, the marks and the editor fit the screen", async ({ app, page }) => {
  const overflow = () => page.locator("main").evaluate((it) => it.scrollWidth - innerWidth);
  await page.setViewportSize({ width: 390, height: 844 });
  await openToMark(app, page, file("course.toml", COURSE), [file("a.json", HAND_IN)]);
  await expect(link(page, "Solved")).toBeVisible();
  expect(await overflow()).toBe(0);
  await app.visit("teach/1/1/goals");
  await expect(page.getByRole("status", { name: "Trial" })).toContainText("Ready.");
  await expect(app.button("Try as a learner")).toBeInViewport({ ratio: 1 });
  expect(await overflow()).toBe(0);
});
