// Renews site/preview.png, the picture for links to the site: a screenshot of the front page in dist/.
// Run `node scripts/preview.js` after `./dev build`. CHROMIUM may name the browser.
import { createServer } from "node:http";

import { chromium } from "@playwright/test";
import sirv from "sirv";

const server = createServer(sirv("dist", { dev: true }));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, serviceWorkers: "block" });

await page.goto(`http://127.0.0.1:${server.address().port}/?lang=en`);
await page.addStyleTag({
  content: `.front :is(nav, .tools, .next-steps, .site-search, .ways-in) { display: none; }
    .front .demo > * { height: 480px; }`,
});
await page.locator("hopscope-sim .player").waitFor();
await page.locator("hopscope-sim").evaluate(async (widget) => {
  widget.setAttribute("controls", "none");
  await widget.ready;
  widget.pause();
  widget.seek(6500);
});
await page.screenshot({ path: "site/preview.png" });
await browser.close();
server.close();
