// The cost of a frame: with 10,000 messages in flight, and while a node is dragged.
import { expect, test } from "../tests/browser/app.js";

const DOTS = 10_000;
const BUSY = `pace = "flow"
queue = [{ name = "jobs" }]
binding = [{ source = "amq.fanout", queue = "jobs" }]
producer = [{ name = "api", exchange = "amq.fanout", send = [{ every = "0.15ms" }] }]
consumer = [{ name = "a", queue = "jobs" }, { name = "b", queue = "jobs" }]`;

/** The mean time from frame to frame, and the main thread's work in each, in milliseconds. */
async function frameCost(page, eachFrame = "") {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const worked = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await worked();
  const [frames, time] = await page.evaluate(`(async () => {
    const next = () => new Promise(requestAnimationFrame);
    const start = await next();
    let [frame, now] = [0, start];
    for (; now - start < 5000; frame++) { ${eachFrame}; now = await next(); }
    return [frame, now - start];
  })()`);
  return { time: time / frames, work: (((await worked()) - before) * 1000) / frames };
}

function compare(title, cost, baseline) {
  const told = ({ time, work }) => `${time.toFixed(1)} ms a frame (${work.toFixed(1)} ms of work)`;
  console.log(`${title}: ${told(cost)}, against ${told(baseline)}; ratio ${(cost.time / baseline.time).toFixed(2)}`);
  return cost.time / baseline.time;
}

test("10,000 messages in flight, against a bare canvas with as many dots", async ({ app, page }) => {
  await app.visit("sandbox");
  await app.open("busy.toml", BUSY);
  // The count is under Events, which is closed again so that the diagram has its full size.
  const moving = async () => {
    await app.showEvents();
    const text = await page.getByText(/^\d+ moving$/).textContent();
    await app.button("Events").click();
    return Number(text.split(" ")[0]);
  };
  await expect.poll(moving, { timeout: 30_000 }).toBeGreaterThan(DOTS);
  const busy = await frameCost(page);
  expect(await moving()).toBeGreaterThan(DOTS);

  const { width, height } = await page.locator("canvas").boundingBox();
  await page.goto("about:blank");
  await page.setContent(`<canvas width=${width} height=${height}></canvas>`);
  const bare = await frameCost(
    page,
    `const pen = document.querySelector("canvas").getContext("2d");
     pen.clearRect(0, 0, ${width}, ${height});
     for (let dot = 0; dot < ${DOTS}; dot++) pen.fillRect((dot * 7.3 + frame * 2.1) % ${width}, (dot * 13.7) % ${height}, 8, 8)`,
  );
  expect(compare("10,000 in flight", busy, bare)).toBeLessThanOrEqual(1.5);
});

/** Rows of a producer, an exchange, two queues and a consumer, all in view. */
function grid(nodes) {
  const rows = Array.from({ length: nodes / 5 }, (_, row) => ({ id: row, x: (row % 5) * 900, y: Math.floor(row / 5) * 220 }));
  const list = (item) => `[${rows.map(item)}]`;
  const places = (item) => `{${rows.map(item)}}`;
  return `producer = ${list(({ id }) => `{name="p${id}",exchange="x${id}"}`)}
    exchange = ${list(({ id }) => `{name="x${id}"}`)}
    queue = ${list(({ id }) => `{name="a${id}"},{name="b${id}"}`)}
    binding = ${list(({ id }) => `{source="x${id}",queue="a${id}",key="a"},{source="x${id}",queue="b${id}",key="b"}`)}
    consumer = ${list(({ id }) => `{name="c${id}",queue="a${id}"}`)}
    layout.producer = ${places(({ id, x, y }) => `p${id}=[${x},${y}]`)}
    layout.exchange = ${places(({ id, x, y }) => `x${id}=[${x + 160},${y}]`)}
    layout.queue = ${places(({ id, x, y }) => `a${id}=[${x + 420},${y - 50}],b${id}=[${x + 420},${y + 50}]`)}
    layout.consumer = ${places(({ id, x, y }) => `c${id}=[${x + 650},${y}]`)}`;
}

async function dragging(app, page, nodes) {
  await app.open(`${nodes}.toml`, grid(nodes));
  await expect(page.getByRole("heading", { name: `${nodes}.toml` })).toBeVisible();
  await app.button("Fit").click();
  await expect(page.locator(".topology .node")).toHaveCount(nodes);
  const { x, y } = await app.centre("queue a1");
  await page.mouse.move(x, y);
  await page.mouse.down();
  const cost = await frameCost(
    page,
    `document.querySelector(".surface").dispatchEvent(new PointerEvent("pointermove",
       { pointerId: 1, clientX: ${x} + 60 * Math.sin(frame / 5), clientY: ${y} + 60 * Math.cos(frame / 5) }))`,
  );
  const moved = await app.centre("queue a1");
  expect(Math.hypot(moved.x - x, moved.y - y)).toBeGreaterThan(40);
  await page.mouse.up();
  return cost;
}

test("dragging a node among 500, against among 10", async ({ app, page }) => {
  await app.visit("sandbox");
  const [small, large] = [await dragging(app, page, 10), await dragging(app, page, 500)];
  expect(compare("dragging among 500", large, small)).toBeLessThanOrEqual(2);
});
