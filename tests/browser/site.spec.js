// The front page, the search and the docs.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import sirv from "sirv";
import { expect, test } from "./host.js";

const MINE = 'title = "My shop"\n[[queue]]\nname = "mine"\n';

const link = (page, name) => page.getByRole("link", { name });
const headline = (page) => page.getByRole("heading", { name: "See how RabbitMQ really works." });
const pick = (page, text) => page.locator("input[type=file]").setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer: Buffer.from(text) });

test("the front page plays a diagram without the app, and Back and Forward move between the two", async ({ app, page, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("./");
  await expect(app.log).toContainText("worker-1");
  const files = requests.map((url) => url.slice(baseURL.length) || "index.html");
  const besideWidget = files.filter((file) => !/^(hopscope\.|examples\/)/.test(file));
  expect(besideWidget.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0)).toBeLessThan(20_000);

  await link(page, "Start the first lesson").click();
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(headline(page)).toHaveCount(0);
  await page.goBack();
  await expect(headline(page)).toBeVisible();
  await expect(page.getByRole("main")).toHaveCount(1);
  await page.goForward();
  await expect(page.locator(".lesson")).toBeVisible();
  await page.getByRole("link", { name: "Hopscope", exact: true }).click();
  await expect(headline(page)).toBeInViewport();
});

test("a faulty file is reported on the front page, and a sound one opens in the sandbox", async ({ app, page }) => {
  await page.goto("./");
  await pick(page, "[[queue]]\nnmae = 1\n");
  await expect(page.getByRole("alert")).toContainText("cannot be opened");
  await expect(headline(page)).toBeVisible();
  await pick(page, MINE);
  await expect(app.node("queue mine")).toBeVisible();
  await expect(page).toHaveURL(/#\/sandbox$/);
});

test("a dropped file opens, and is offered with the last lesson on the next visit", async ({ app, page }) => {
  await page.goto("./");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.toml"));
    return transfer;
  }, MINE);
  await headline(page).dispatchEvent("drop", { dataTransfer });
  await expect(app.node("queue mine")).toBeVisible();
  await app.visit("lesson/round-robin");
  await expect(page.locator(".lesson")).toBeVisible();

  await page.goto("./");
  await expect(link(page, "Continue the course Round-robin: taking turns")).toHaveAttribute("href", "#/lesson/round-robin");
  await link(page, "Back to your drawing My shop").click();
  await expect(app.node("queue mine")).toBeVisible();
});

test("the front page and the app share their language", async ({ app: { page } }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Language English" }).click();
  await link(page, "Deutsch").click();
  await expect(link(page, "Erste Lektion starten")).toBeVisible();
  await page.goto("./#/learn");
  await expect(page.getByRole("heading", { name: "RabbitMQ lernen" })).toBeVisible();

  await page.goto("about:blank");
  await page.goto("./#/?lang=fa");
  await expect(page.locator(".front")).toHaveAttribute("dir", "rtl");
  await page.locator('nav a[href^="#/learn"]').click();
  await expect(page.locator(".hopscope")).toHaveAttribute("lang", "fa");
});

test("without the widget, the front page says so and still leads to the app", async ({ page }) => {
  await page.route("**/hopscope.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(page.getByRole("main")).toContainText("could not be loaded");
  await link(page, "Teach with it").click();
  await expect(page.locator(".hopscope main")).toBeVisible();
});

test("a search goes on from the front page to its own, where the results follow the typing", async ({ app, page }) => {
  const field = page.getByRole("searchbox");
  await page.goto("./");
  await field.fill("basic.qos");
  await field.press("Enter");
  await expect(link(page, /^Prefetch/)).toBeVisible();
  await expect(field).toHaveValue("basic.qos");
  await field.fill("");
  await field.pressSequentially("DLX");
  await expect(page).toHaveURL(/#\/search\/DLX$/);
  await link(page, /^Dead letters/).click();
  await app.button("Menu").click();
  await link(page, "Search").click();
  await expect(field).toBeFocused();
});

test("every link, anchor and picture of the docs leads somewhere", async ({ app: { page }, baseURL }) => {
  const [anchors, targets] = [new Set(), new Set()];
  const pages = readdirSync("dist/docs").filter((name) => name.endsWith(".html"));
  for (const source of readdirSync("docs").filter((name) => name.endsWith(".md"))) expect(pages).toContain(source.replace(".md", ".html"));
  for (const name of pages) {
    await page.goto(`docs/${name}`);
    for (const id of await page.locator("[id]").evaluateAll((all) => all.map((it) => it.id))) anchors.add(`${baseURL}docs/${name}#${id}`);
    for (const url of await page.locator("a, img").evaluateAll((all) => all.map((it) => it.href ?? it.src))) targets.add(url);
  }
  for (const url of [...targets].filter((it) => it.startsWith(`${baseURL}docs/`))) {
    expect(url.includes("#") ? anchors.has(url) : (await page.request.get(url)).ok(), url).toBe(true);
  }
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 320]]) {
  test(`the front page, the search and the docs pass axe and fit, ${colorScheme} at ${width} px`, async ({ app: { page } }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    const pages = [["?lang=de", ".player"], ["?lang=fa", ".player"], ["#/search/ack", ".results a"], ["docs/embedding.html", "main"]];
    for (const [address, content] of pages) {
      await page.goto(address);
      await page.locator(content).first().waitFor();
      expect((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze()).violations, address).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(width);
    }
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to the front page is enough to use it, the app and the docs offline", async ({ app, page, serve }) => {
    const setHeaders = (response) => response.setHeader("content-security-policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    const files = sirv("dist", { dev: true, setHeaders });
    let isOnline = true;
    const site = await serve((request, response) => (isOnline ? files(request, response) : request.socket.destroy()));
    await page.goto(site);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    isOnline = false;
    await page.reload();
    await expect(app.log).toContainText("worker-1");
    await link(page, "Start the first lesson").click();
    await expect(page.locator(".lesson")).toBeVisible();
    await app.button("Menu").click();
    await link(page, "Docs").click();
    await expect(page.getByRole("heading", { name: "Documentation" })).toBeVisible();
  });
});
