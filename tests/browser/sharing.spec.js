// Links, captions and pictures.
import { expect, test } from "./app.js";

async function link(app) {
  await app.button("Share").click();
  const address = await app.page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();
  return address;
}

const saved = (page) => page.evaluate(() => ({ ...localStorage }));

test("a link opens at the same moment with what was done, and leaves own work alone", async ({ app, page }) => {
  await app.visit("example/hello-world");
  await app.showEvents();
  await app.rewind();
  await app.step(6);
  await page.keyboard.press("m");
  await page.locator(".send").getByLabel("Body", { exact: true }).fill("by hand");
  await app.button("Send").click();
  await app.button("Close").click();
  await app.step(3);
  await expect(app.log).toContainText("by hand");
  await expect(app.button("Play")).toBeVisible();
  const address = await link(app);
  const [events, clock] = await Promise.all([app.log.textContent(), page.getByRole("timer").textContent()]);

  await app.menu("New");
  await app.add("queue");
  const own = await saved(page);
  await page.goto(address);
  await expect(app.log).toContainText(events);
  await expect(page.getByRole("timer")).toHaveText(clock);
  expect(await saved(page)).toEqual(own);

  await app.add("exchange");
  await expect(page).toHaveURL(/#\/sandbox$/);
  expect(await saved(page)).toMatchObject({ "hopscope/drawing/1": own["hopscope/drawing/1"], "hopscope/drawing/2": /sender/ });
});

test("a link that was cut short says so", async ({ app, page }) => {
  await app.visit("example/topic");
  await page.goto((await link(app)).slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("This link was cut short");
});

test("a caption tells its story in the page, and waits for the reader", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open(
    "story.toml",
    `producer = [{ name = "api", send = [{ key = "nowhere" }] }]
     caption = [{ text = "<b>Watch</b> it.", highlight = ["api"], wait = true }, { text = "Gone.", on = { event = "lost" } }]`,
  );
  await expect(page.getByText("<b>Watch</b> it.")).toBeVisible();
  await app.button("Go on").click();
  await expect(page.getByText("Gone.")).toBeVisible();
});

test("the diagram downloads as SVG, PNG and an animation", async ({ app }) => {
  await app.visit("example/direct");
  await app.button("Share").click();
  const [svg, png, film] = [await app.download("SVG"), await app.download("PNG"), await app.download("Animated SVG")];
  expect([svg.name, png.name]).toEqual(["direct-exchange.svg", "direct-exchange.png"]);
  expect(svg.bytes.toString()).toContain("word-to-pdf");
  expect(png.bytes.readUInt32BE(16)).toBe(2 * Number(svg.bytes.toString().match(/ width="(\d+)"/)[1]));
  expect(film.bytes.length).toBeGreaterThan(svg.bytes.length);
});
