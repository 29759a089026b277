// What survives a reload or a visit to another page.
import { expect, test } from "./app.js";

const sandboxLink = (page) => page.getByRole("link", { name: "Sandbox", exact: true });

async function linkTo(app, route) {
  await app.visit(route);
  await app.button("Share").click();
  const address = await app.page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();
  return address;
}

test("a new drawing stays blank after a reload", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.add("queue");
  await app.menu("New");
  await page.reload();
  await expect(page.locator(".blank")).toBeVisible();
  await app.visit("examples");
  await expect(page.getByRole("link", { name: "Welcome to Hopscope" })).toBeVisible();
});

test("Undo survives a visit to other pages", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.add("queue");
  await page.getByRole("link", { name: "Examples", exact: true }).click();
  await page.getByRole("link", { name: "Direct exchange", exact: true }).click();
  await expect(app.node("queue word-to-pdf")).toBeVisible();
  await expect(app.button("Undo")).toHaveCount(0);
  await sandboxLink(page).click();
  await expect(app.node("queue queue-1")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.node("queue queue-1")).toHaveCount(0);
});

test("the first edit of a link says where it and the earlier work are", async ({ app, page }) => {
  const address = await linkTo(app, "example/direct");
  await sandboxLink(page).click();
  await expect(app.node("queue audit")).toBeVisible();
  await app.add("queue");
  await page.goto(address);
  await expect(app.node("queue word-to-pdf")).toBeVisible();
  await app.add("queue");
  await expect(page.locator(".notice")).toContainText("saved as a new drawing, which the sandbox now shows. Your earlier work");
});

test("a compared link names the run that is shared, and reloads as the original", async ({ app, page }) => {
  await page.goto(await linkTo(app, "example/direct"));
  await expect(sandboxLink(page)).toHaveAttribute("aria-current", "page");
  await expect(app.node("queue word-to-pdf")).toBeVisible();
  await app.menu("Compare");
  await app.add("queue");
  for (const name of ["Share", "Export"]) {
    await (name === "Share" ? app.button(name).click() : app.menu(name));
    await expect(page.getByRole("dialog", { name })).toContainText("This takes run B, Direct exchange (copy)");
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  }
  await page.reload();
  await expect(app.node("queue word-to-pdf")).toBeVisible();
  await expect(app.node("queue queue-1")).toHaveCount(0);
  await sandboxLink(page).click();
  await expect(app.node("queue audit")).toBeVisible();
});

test("the notice about full storage goes once all is stored", async ({ app, page }) => {
  await app.visit("example/direct");
  const makeRoom = await page.evaluateHandle(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    return () => (Storage.prototype.setItem = setItem);
  });
  await app.add("queue");
  await sandboxLink(page).click();
  await expect(app.node("queue audit")).toBeVisible();
  await app.add("queue");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await makeRoom.evaluate((makeRoom) => void makeRoom());
  await app.add("consumer");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage["hopscope/example/direct"])).toContain("queue-1");
});

test("persistent storage is asked for once, when there is work to keep", async ({ app, page }) => {
  await page.addInitScript(() => {
    globalThis.requests = 0;
    navigator.storage.persist = async () => ++globalThis.requests > 0;
  });
  const requests = () => page.evaluate(() => globalThis.requests);
  await app.visit("sandbox");
  await app.rewind();
  expect(await requests()).toBe(0);
  for (const kind of ["queue", "consumer"]) await app.add(kind);
  expect(await requests()).toBe(1);
});

test("changing the language in the address takes effect in an open tab", async ({ app, page }) => {
  await page.goto("?lang=tr#/learn");
  await expect(page.locator("html")).toHaveAttribute("lang", "tr");
  await expect(page.getByRole("main")).toBeVisible();
  await app.visit("glossary?lang=de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.evaluate(() => (location.hash = "#/glossary?lang=fa"));
  await expect(page.locator("html")).toHaveAttribute("lang", "fa");
});
