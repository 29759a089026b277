// Frames a second with about 1,000 messages in flight, beside the display's own rate.
import { expect, test } from "../tests/browser/app.js";

const BUSY = `pace = "flow"
queue = [{ name = "jobs" }]
binding = [{ source = "amq.fanout", queue = "jobs" }]
producer = [{ name = "api", exchange = "amq.fanout", send = [{ every = "1.5ms" }] }]
consumer = [{ name = "a", queue = "jobs" }, { name = "b", queue = "jobs" }]`;

const frameRate = (page) =>
  page.evaluate(async () => {
    const next = () => new Promise(requestAnimationFrame);
    const start = await next();
    let [frames, now] = [0, start];
    for (; now - start < 4000; frames++) now = await next();
    return (frames * 1000) / (now - start);
  });

test("frames with 1,000 messages in flight", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("busy.toml", BUSY);
  const moving = async () => Number((await page.getByText(/^\d+ moving$/).textContent()).split(" ")[0]);
  await expect.poll(moving).toBeGreaterThan(1000);
  const [busy, inFlight] = [await frameRate(page), await moving()];
  await app.button("Pause").click();
  const idle = await frameRate(page);
  console.log(`${inFlight} in flight: ${busy.toFixed(1)} frames/s; paused: ${idle.toFixed(1)}; ratio ${(busy / idle).toFixed(2)}`);
});
