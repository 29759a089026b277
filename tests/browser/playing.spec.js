// Playing, pausing and stepping a run.
import { exampleRoutes, expect, test } from "./app.js";

test("the sandbox moves and says what to try", async ({ app, page }) => {
  await app.visit("sandbox");
  await expect(app.log.locator(".chip")).toBeVisible();
  await app.button("Try this").click();
  await expect(page.locator(".intro .try")).toBeVisible();
});

test("Step plays one hop, and the diagram shows which bindings matched", async ({ app, page }) => {
  await app.visit("example/direct");
  await app.showEvents();
  await app.rewind();
  await app.step(1);
  await expect(app.log).toContainText("uploads published");
  await expect(app.log).not.toContainText("routed");
  await app.step(1);
  await expect(app.node("queue word-to-pdf")).toContainText("1 ready");
  await expect(page.locator(".label.matched")).toHaveText("✓ word");
  await expect(page.locator(".label.missed")).toHaveText("✕ html");
});

test("a paused page asks for no frames and changes nothing", async ({ app, page }) => {
  await app.visit("sandbox");
  const activity = () =>
    page.evaluate(async () => {
      let count = 0;
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      const observer = new MutationObserver((changes) => (count += changes.length));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      await new Promise((done) => setTimeout(done, 600));
      window.requestAnimationFrame = request;
      observer.disconnect();
      return count;
    });
  expect(await activity()).toBeGreaterThan(0);
  await app.button("Pause").click();
  await expect.poll(activity).toBe(0);
});

test("a consumer that is killed by a click gives its message back", async ({ app }) => {
  await app.visit("example/hello-world");
  await app.rewind();
  await app.step(3);
  await app.select("consumer receiver");
  await app.button("Kill").click();
  await app.button("Play").click();
  await app.speedUp();
  await expect(app.node("queue hello")).toContainText("3 ready");
  await app.button("Start").click();
  await expect(app.node("consumer receiver")).toContainText("3 done");
});

test("connections and their channels are listed", async ({ app }) => {
  await app.visit("example/channels");
  await app.rewind();
  await app.menu("Scenario settings");
  const settings = app.page.getByRole("complementary", { name: "Scenario settings" });
  await settings.getByText("Connections", { exact: true }).click();
  await expect(settings).toContainText(/Connection 1: guest on \/.*channel 3: worker/);
});

test("an RPC answer reaches the caller that asked", async ({ app }) => {
  await app.visit("example/rpc");
  await app.speedUp();
  await expect(app.node("producer caller-a")).toContainText("30 → 832040");
  await expect(app.node("producer caller-b")).toContainText("10 → 55");
});

test("every example opens from the gallery and plays", async ({ app, page }) => {
  for (const route of exampleRoutes()) {
    await app.visit("examples");
    await page.locator(`a[href="#/${route}"]`).click();
    if (route === exampleRoutes()[0]) await app.showEvents();
    await app.speedUp();
    await expect(app.log.locator(".chip").first()).toBeVisible();
  }
});
