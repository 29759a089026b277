// Steps that the tests of lessons share.
import { expect } from "./app.js";

export async function answer(app, id, option) {
  await app.visit(`lesson/${id}`);
  await app.button(option).click();
  await skip(app);
  await expect(app.page.getByRole("heading", { name: "Your task" })).toBeVisible();
}

/** The run may end by itself first, and take the button with it. */
const skip = (app) => app.button("Skip to the end").evaluateAll((buttons) => buttons[0]?.click());

export async function expectSolved(app, timeout = 30_000) {
  await skip(app);
  await expect(app.page.getByRole("heading", { name: "What you saw" })).toBeVisible({ timeout });
}
