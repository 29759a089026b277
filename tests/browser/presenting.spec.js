// Presentation mode: the hidden outcome, the keys of a clicker, and a live class.
import { expect, test } from "./app.js";

async function present(app, route) {
  await app.visit(route);
  await (route.startsWith("lesson") ? app.menu("Present") : app.button("Present").click());
  await expect(app.button("Play")).toBeFocused();
}

for (const [example, telltale] of [["direct", ".label.matched"], ["temporary-queues", ".node.absent"]]) {
  test(`a hidden outcome shows nothing of the run: ${example}`, async ({ app, page }) => {
    await present(app, `example/${example}`);
    const marks = page.locator(".topology :is(.matched, .missed, .absent, .lit, .highlighted, .turn)");
    await expect(async () => {
      await page.keyboard.press("PageDown");
      await expect(page.locator(telltale).first()).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
    await page.keyboard.press("b");
    await expect(marks).toHaveCount(0);
    await expect(page.locator(".topology")).not.toContainText(/[✓✕]/);
  });
}

test("a hidden outcome covers a lesson's answer and its goals", async ({ app, page }) => {
  await present(app, "lesson/five-steps");
  const options = await page.locator(".option").count();
  await app.button("Show me").click();
  await expect(page.locator(".goals")).toBeVisible();
  await page.keyboard.press("b");
  await expect(page.locator(".goals, .saw, .option.met")).toHaveCount(0);
  await expect(page.locator(".option")).toHaveCount(options);
  await expect(page.getByText("Here is why.")).toHaveCount(0);
});

test("a clicker's keys do the same wherever the focus is, and no key edits", async ({ app, page }) => {
  await present(app, "example/direct");
  await app.button("Restart").click();
  const [speed, nodes] = [page.getByLabel("Speed"), await page.locator(".topology .node").count()];
  const chosen = await speed.inputValue();
  await speed.press("PageDown");
  await expect(app.log).toContainText("uploads published");
  await expect(speed).toHaveValue(chosen);

  await app.button("Hide outcome").click();
  await expect(app.button("Play")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Hide outcome")).toHaveAttribute("aria-pressed", "true");

  await page.keyboard.type("pcxq");
  await expect(app.button("QR code")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".topology .node")).toHaveCount(nodes);
});

test("the keys work on a layout with another script", async ({ app, page }) => {
  await present(app, "example/direct");
  const keys = [["ذ", "KeyB", "Hide outcome", true], ["ز", "Period", "Hide outcome", false], ["ض", "KeyQ", "QR code", true]];
  for (const [key, code, button, isOn] of keys) {
    await page.dispatchEvent("body", "keydown", { key, code });
    await expect(app.button(button)).toHaveAttribute("aria-pressed", String(isOn));
  }
});

test("the teacher sends, changes a prefetch, kills a consumer and opens a journey while presenting", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await present(app, "example/fair-dispatch");
  // The example may have played a hop before the presentation paused it.
  await app.button("Restart").click();
  await app.button("Send").click();
  await expect(app.log).toContainText("api published");
  await app.select("consumer worker-1");
  await app.fill("Prefetch", "3");
  await expect(app.node("consumer worker-1")).toContainText(/prefetch \d\/3/);
  await app.button("Kill").click();
  await page.keyboard.press("Escape");
  await app.button("Send").click();
  await app.button("Why?").click();
  await expect(page.getByRole("complementary", { name: "Message journey" })).toBeVisible();
  await expect(app.button("End presentation")).toBeVisible();
});

test("a playlist leads from an example to a lesson's question, which waits to be revealed", async ({ app, page }) => {
  await app.visit("playlist");
  await page.getByRole("group", { name: "Examples" }).getByLabel("Direct exchange").check();
  await page.getByRole("group", { name: "Lessons" }).getByLabel("five steps").check();
  await app.button("Present").click();
  await expect(app.node("queue word-to-pdf")).toBeVisible();
  await app.button("Next in the playlist").click();
  await expect(page.locator(".option .letter")).toHaveText(["A", "B", "C"]);
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Reveal the answer first")).toBeVisible();
  await app.button("Reveal").click();
  await expect(page.locator(".option.met")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(app.log).toContainText("published");
});
