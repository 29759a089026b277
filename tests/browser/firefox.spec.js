// Playwright drives only its own build of Firefox, so the real one is driven through WebDriver.
import { Builder, By, until } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

import { expect, test } from "./host.js";

test("in Firefox a learner draws, sends and steps, and a widget plays", async ({ serve }) => {
  test.slow();
  const options = new Options().setBinary(process.env.FIREFOX).addArguments("--headless", "--width=1280", "--height=900");
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(new ServiceBuilder("geckodriver")).build();
  const find = (by) => driver.wait(until.elementLocated(by), 30_000);
  const press = async (name) => (await find(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`))).click();
  const connect = async (from, to) => {
    const [port, body] = [await find(By.css(`.node.${from} .port`)), await find(By.css(`.node.${to} .body`))];
    await driver.actions().move({ origin: port }).press().move({ origin: body }).release().perform();
  };
  const log = async () => (await find(By.css("[role=log]"))).getAttribute("textContent");
  try {
    const site = await serve("dist");
    await driver.get(`${site}/?lang=en#/sandbox`);
    for (const name of ["Menu", "New", "Pause", "Events"]) await press(name);
    for (const kind of ["producer", "exchange", "queue", "consumer"]) {
      for (const name of ["Add", `Add ${kind}`, "Close"]) await press(name);
    }
    await connect("producer", "exchange");
    await connect("exchange", "queue");
    await press("Close");
    await connect("queue", "consumer");
    await press("Send");
    await expect.poll(log).toContain("published");
    expect(await log()).not.toContain("delivered");
    await press("Step");
    await press("Step");
    await expect.poll(log).toContain("delivered");

    await driver.get(`${site}/embed.html?autoplay&speed=10#/example/hello-world`);
    const done = () => driver.executeScript(`const it = document.querySelector("hopscope-sim"); return it?.ready.then(() => it.snapshot().consumers.receiver.done)`);
    await expect.poll(done, { timeout: 30_000 }).toBe(3);
  } finally {
    await driver.quit();
  }
});
