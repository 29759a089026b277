// The `app` fixture: helpers that operate the page as a user does.
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";

import { test as base, expect } from "@playwright/test";

export const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const exampleRoutes = () => readdirSync("content/examples").map((file) => `example/${file.replace(".toml", "")}`);

class App {
  constructor(page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.diagram = page.getByRole("region", { name: "Diagram" });
    this.inspector = page.getByRole("complementary", { name: "Inspector" });
  }

  async visit(route) {
    await this.page.goto(`#/${route}`);
    await expect(this.page.getByRole("main")).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.page.locator(".main-menu").getByRole("button", { name: item, exact: true }).click();
  }

  async add(kind) {
    await this.button("Add").click();
    await this.button(`Add ${kind}`).click();
  }

  /** From then on, `log` is the event list and not the sentence under the diagram. */
  async showEvents() {
    await this.button("Events").click();
    await expect(this.page.getByRole("log", { name: "Events" })).toBeVisible();
  }

  /** A node by its kind and name, such as "queue jobs". */
  node(name) {
    return this.button(name);
  }

  field(label) {
    return this.inspector.getByLabel(label, { exact: true });
  }

  async fill(label, text) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async centre(name, part = ".body") {
    // A render may replace the element between finding it and measuring it.
    let box;
    await expect.poll(async () => (box = await this.node(name).locator(part).first().boundingBox())).not.toBeNull();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Like `centre`, but closes the card first if that covers the point. */
  async reach(name, part) {
    // A change of layout moves the diagram in the next frame.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const at = await this.centre(name, part);
    const isCovered = await this.page.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest(".node-card")), at);
    if (isCovered) await this.inspector.getByRole("button", { name: "Close" }).click();
    return at;
  }

  async select(name) {
    const { x, y } = await this.reach(name);
    await this.page.mouse.click(x, y);
  }

  async drag(from, to, beforeDrop = async () => {}) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 6 });
    await beforeDrop();
    await this.page.mouse.up();
  }

  async connect(from, to, beforeDrop) {
    await this.drag(await this.reach(from, ".port"), await this.centre(to), beforeDrop);
  }

  async open(name, text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.menu("Open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** Returns the name and the bytes of the file that the button downloads. */
  async download(name, press = () => this.button(name).click()) {
    const download = this.page.waitForEvent("download");
    await press();
    const file = await download;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Raises the speed, unless the run is faster already. */
  async speedUp() {
    const speed = this.page.getByLabel("Speed");
    if (parseFloat(await speed.inputValue()) < 10) await speed.selectOption("10×");
  }

  async rewind() {
    await this.button("Pause").click();
    await this.button("Restart").click();
  }

  async step(ticks) {
    for (let tick = 0; tick < ticks; tick++) await this.button("Step").click();
  }
}

/** Any error in the page, such as a panic, fails the test. */
export const test = base.extend({
  // Each test would otherwise copy the whole site.
  serviceWorkers: "block",
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
