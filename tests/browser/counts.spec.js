// The live page of a server that holds more messages than a page can replay.
import AxeBuilder from "@axe-core/playwright";

import { WCAG_22_AA } from "./app.js";
import { expect as baseExpect, test } from "./serve.js";

const expect = baseExpect.configure({ timeout: 60_000 });
/** More than the server's history keeps, so that no page can replay them however fast it is. */
const BACKLOG = "110000";

test("a backlog is shown as counts and rates, and single messages return once it has gone", async ({ app, page, serve }) => {
  test.slow();
  const [shop, warehouse] = [await serve.publisher(), await serve.consumer()];
  const importer = serve.run(process.execPath, "tests/browser/programs/flood.js", serve.amqp, BACKLOG);
  await expect.poll(() => importer.lines).toContain("sent");
  await page.goto(serve.page);
  const part = (name) => app.diagram.getByRole("img", { name });
  await expect(app.log).toContainText("Too many messages wait");
  await expect(part("queue rows: 110,000 ready, 0 unacked")).toBeInViewport({ ratio: 1 });
  await expect(part("client importer: 110,000 sent")).toBeVisible();
  for (const name of ["Back", "Events", "Share"]) await expect(app.button(name)).toHaveCount(0);

  const orders = setInterval(() => shop.type("tea"), 50);
  try {
    const flowing = part(/^shipping → warehouse: [1-9]/);
    await expect(flowing.locator(".rate")).toHaveText(/^\d+\/s$/);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await expect(flowing.locator(".flow")).toHaveCSS("display", "inline");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(flowing.locator(".flow")).toHaveCSS("display", "none");
    expect((await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze()).violations).toEqual([]);
  } finally {
    clearInterval(orders);
  }

  await app.button("Broker").click();
  await page.getByRole("button", { name: /Drop the connection of .*warehouse/ }).click();
  await warehouse.printed(/closed/);
  await expect(part(/^client warehouse/)).toHaveCount(0);

  importer.type("purge");
  await expect(app.node("queue rows")).toContainText("0 ready");
  await expect(app.log).not.toContainText("Too many messages wait");
  await expect(app.button("Events")).toBeVisible();
});
