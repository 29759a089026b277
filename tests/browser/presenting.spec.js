// Presentation mode: the hidden outcome, and the keys of a clicker.
import { expect, test } from "./app.js";

async function present(app, route) {
  await app.visit(route);
  await app.button("Present").click();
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
