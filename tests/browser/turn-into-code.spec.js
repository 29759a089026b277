// A client that is turned into code leaves the run as it was.
import { readFileSync } from "node:fs";

import { expect, test } from "./app.js";
import { Workspace } from "./workspace.js";

async function turnIntoCode(app, node, language) {
  await app.node(node).press("Enter");
  await app.inspector.getByText("More…").click();
  // Code stays unfolded for the next node.
  if (!(await app.field("Programming language").count())) await app.inspector.getByText("Code", { exact: true }).click();
  await app.field("Programming language").selectOption(language);
  await app.button("Turn into code").click();
  await expect(app.node(node)).toHaveCount(0);
}

/** What the broker did with each message, and when, without what tells a program from a drawn client. */
async function outcome(app) {
  const rows = await app.log.locator("p:has(.number > *)").evaluateAll((rows) =>
    rows.map((row) => `${row.querySelector(".moment").textContent} ${row.querySelector(".number + span").textContent}`));
  const plain = rows.map((row) => row.replace(/[\u2066-\u2069]/g, "").replace(/\.(js|py)\b/g, ""));
  return plain.filter((row) => !row.includes("began to work")).sort();
}

for (const [example, language, clients, count] of [
  ["poison-message", "JavaScript", ["consumer worker"], 18],
  ["hello-world", "Python", ["producer sender", "consumer receiver"], 12],
]) {
  test(`${example} has the same outcome in ${language}`, async ({ app, page }) => {
    await app.visit("sandbox");
    await app.open("drawn.toml", readFileSync(`content/examples/${example}.toml`, "utf8"));
    await expect(app.node(clients[0])).toBeVisible();
    await page.getByLabel("Speed").selectOption("3600×");
    await app.showEvents();
    await expect.poll(async () => (await outcome(app)).length, { timeout: 20_000 }).toBe(count);
    const drawn = await outcome(app);

    for (const client of clients) await turnIntoCode(app, client, language);
    await expect.poll(() => outcome(app)).toEqual([]);
    await new Workspace(page).button(clients.length > 1 ? "Run all" : "Run").click();
    await expect.poll(() => outcome(app), { timeout: 45_000 }).toEqual(drawn);
  });
}
