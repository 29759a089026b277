// Typing in fields: refused values, Esc, and where the focus goes.
import { expect, test } from "./app.js";

const pausedSandbox = async (app) => {
  await app.visit("sandbox");
  await app.rewind();
};

test("Send waits for a refused detail, and takes the unit that is offered", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.showEvents();
  await app.select("producer shop");
  const bar = page.locator(".send");
  await bar.getByText("Headers, priority").click();
  await bar.getByLabel("Body", { exact: true }).fill("by hand");
  await bar.getByLabel("Expiration").fill("5000");
  await app.button("Send").click();
  await expect(bar.getByLabel("Expiration")).toBeFocused();
  await expect(bar.getByRole("alert")).toContainText("Did you mean 5000ms?");
  await expect(app.log).not.toContainText("by hand");

  await app.button("Use 5000ms").click();
  await expect(bar.getByLabel("Expiration")).toHaveValue("5s");
  await app.button("Send").click();
  await app.step(3);
  await expect(app.log).toContainText("by hand");
});

test("a refused value stays after a click elsewhere, and Esc cancels it", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.select("queue audit");
  await app.field("Name").fill("billing");
  await app.select("consumer archiver");
  await expect(app.field("Name")).toBeFocused();
  await expect(app.field("Name")).toHaveValue("billing");
  await expect(app.inspector.getByRole("alert")).toContainText("already another");
  await app.button("Share").click();
  await expect(app.field("Name")).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.keyboard.press("Escape");
  await expect(app.field("Name")).toHaveValue("audit");
  await app.select("consumer archiver");
  await expect(app.field("Name")).toHaveValue("archiver");
});

test("Esc cancels typing in a node's fields and in its message", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.select("queue audit");
  for (const field of [app.field("Name"), page.locator(".send").getByLabel("Routing key")]) {
    const before = await field.inputValue();
    await field.pressSequentially("zz");
    await field.press("Escape");
    await expect(field).not.toBeFocused();
    await expect(field).toHaveValue(before);
  }
  await expect(app.button("Undo")).toHaveCount(0);
});

test("a reload and Ctrl+S take the text of the focused field", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.select("queue audit");
  await app.field("Name").fill("saved");
  const download = page.waitForEvent("download");
  await page.keyboard.press("ControlOrMeta+s");
  expect((await (await (await download).createReadStream()).toArray()).join("")).toContain('name = "saved"');

  await page.locator(".send").getByLabel("Body", { exact: true }).fill("unsent");
  await app.field("Name").fill("reloaded");
  await page.reload();
  await expect(app.node("queue reloaded")).toBeVisible();
  await app.select("queue reloaded");
  await expect(page.locator(".send").getByLabel("Body", { exact: true })).toHaveValue("unsent");
});

for (const isSlow of [false, true]) {
  test(`what is typed after an addition is its name or key${isSlow ? ", even before the page has caught up" : ""}`, async ({ app, page }) => {
    await pausedSandbox(app);
    await app.menu("New");
    if (isSlow) {
      // yew puts off the rest of a render that seems long.
      await page.evaluate(() => {
        const [now, later] = [Date.now, setTimeout];
        let lag = 0;
        Date.now = () => now() + (lag += 16);
        globalThis.setTimeout = (work, delay) => later(work, delay || 20);
      });
    }
    await app.add("exchange");
    await page.keyboard.type("pics\n");
    await expect(app.node("exchange pics")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.keyboard.press("q");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("crop\n");
    await expect(app.node("queue crop")).toBeVisible();
    await app.connect("exchange pics", "queue crop");
    await page.keyboard.type("pic.x\n");
    await expect(page.locator(".edge .label")).toHaveText("pic.x");
    await expect(page.locator(".topology .node")).toHaveCount(2);
  });
}

test("Ctrl+Z undoes an edit from any field that has no typing of its own", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.add("queue");
  await expect(app.field("Name")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.node("queue queue-1")).toHaveCount(0);

  await app.select("queue audit");
  await app.field("Type").first().selectOption("quorum");
  await expect(app.node("queue audit")).toContainText("quorum");
  await app.field("Type").first().press("ControlOrMeta+z");
  await expect(app.node("queue audit")).not.toContainText("quorum");
});

test("typing after adding a binding without a key field triggers no shortcut", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("fanout.toml", 'exchange = [{ name = "news", type = "fanout" }]\nqueue = [{ name = "app" }]');
  await app.connect("exchange news", "queue app");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("pic");
  await expect(page.getByText("This binding has no key")).toBeVisible();
  await expect(page.locator(".topology .node")).toHaveCount(2);
  await expect(page.locator(".topology .edge")).toHaveCount(1);
});

test("a pair takes a second headers binding, and a trailing space shows", async ({ app, page }) => {
  await app.visit("example/headers");
  await app.connect("exchange notify", "queue pager");
  await expect(app.inspector.getByText("Binding 2")).toBeVisible();
  await app.select("exchange notify");
  const key = page.locator(".send").getByLabel("Routing key");
  await key.pressSequentially("ops ");
  await expect(page.locator(".send")).toContainText("ops␣ begins or ends with a space");
  await page.keyboard.type("team");
  await expect(key).toHaveValue("ops team");
});

test("a notice that appears and disappears does not disturb typing", async ({ app, page }) => {
  await pausedSandbox(app);
  await app.select("queue audit");
  await app.connect("exchange orders", "consumer archiver");
  await app.field("Name").fill("half");
  await app.button("Dismiss").evaluate((button) => button.click());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.type("way");
  await expect(app.field("Name")).toHaveValue("halfway");
});
