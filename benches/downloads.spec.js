// What a first visit downloads until its diagram is drawn. Each file counts at its size after gzip.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "../tests/browser/host.js";

// The service worker fetches the rest of the site later, for offline use.
test.use({ serviceWorkers: "block" });

const EXAMPLE = "fair-dispatch";
const line = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${what}`);

function costs(title, kilobytes, open) {
  test(`the download of ${title}`, async ({ host, page, serve }) => {
    const site = await open({ host, page, site: await serve("dist") });
    await expect(page.getByText("worker-1").first()).toBeVisible({ timeout: 30_000 });
    const paths = host.requests.filter((url) => url.startsWith(site)).map((url) => new URL(url).pathname.replace(/\/$/, "/index.html"));
    const sizes = [...new Set(paths)].map((path) => [gzipSync(readFileSync(`dist${path}`)).length, path]);
    const total = sizes.reduce((sum, [bytes]) => sum + bytes, 0);
    for (const [bytes, path] of sizes) if (bytes > 5000) line(bytes, path);
    line(total, `in all, for ${title}`);
    expect(total / 1000).toBeLessThanOrEqual(kilobytes);
  });
}

const widget = `<hopscope-sim example="${EXAMPLE}" autoplay></hopscope-sim>`;
const visit = (address) => async ({ page, site }) => {
  await page.goto(`${site}/${address}`);
  return site;
};

costs("a page with a widget", 400, async ({ host }) => {
  await host.show(widget);
  return host.site;
});
costs("a shared iframe", 400, async ({ host, page, site }) => {
  const address = await (await host.show(widget)).getByRole("link", { name: "Open in Hopscope" }).getAttribute("href");
  return visit(`embed.html${new URL(address).hash}`)({ page, site });
});
costs("the front page", 500, visit(""));
costs("an example in the app", 1600, visit(`#/example/${EXAMPLE}`));
