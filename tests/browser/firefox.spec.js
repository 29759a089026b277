// Playwright drives only its own build of Firefox, so the real one is driven through WebDriver.
import { writeFileSync } from "node:fs";
import { Builder, By, until } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

import { escapingProgram, openServer } from "./escapes.js";
import { expect, test } from "./host.js";
import { PROGRAMS_POLICY, installRunner, resultOf, siteUnder } from "./runner.js";

function startFirefox() {
  const options = new Options().setBinary(process.env.FIREFOX).addArguments("--headless", "--width=1280", "--height=900");
  return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(new ServiceBuilder("geckodriver")).build();
}

const HELLO = {
  "hello.py": `import pika
channel = pika.BlockingConnection().channel()
channel.queue_declare("python", durable=True)
channel.basic_publish("", "python", "pika")
print("got", channel.basic_get("python", auto_ack=True)[2].decode())
missing()`,
  "hello.js": `import amqp from "amqplib";
const channel = await (await amqp.connect("amqp://localhost")).createChannel();
await channel.assertQueue("javascript");
channel.sendToQueue("javascript", Buffer.from("amqplib"));
console.log("got", String((await channel.get("javascript", { noAck: true })).content));

missing();`,
};

test("in Firefox a learner draws, sends and steps, and a widget plays", async ({ serve }) => {
  test.slow();
  const driver = await startFirefox();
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

test("in Firefox both languages reach the broker and nothing else", async ({ serve, folder }) => {
  test.slow();
  const driver = await startFirefox();
  const find = (by) => driver.wait(until.elementLocated(by), 30_000);
  try {
    const table = ([name, source]) => `[[program]]\nname = "${name}"\nlanguage = "${name.endsWith(".py") ? "python" : "javascript"}"\nsource = '''${source}'''\n`;
    writeFileSync(`${folder}/hello.toml`, Object.entries(HELLO).map(table).join(""));
    await driver.get(`${await serve(siteUnder(PROGRAMS_POLICY))}/?lang=en#/sandbox`);
    await find(By.css("main g.node"));
    await (await find(By.css("input[type=file]"))).sendKeys(`${folder}/hello.toml`);
    await (await find(By.xpath(`//button[normalize-space()="Run all"]`))).click();
    const printed = async () => (await find(By.css("[aria-label=Console]"))).getAttribute("textContent");
    for (const text of [/got pika/, /got amqplib/, /NameError.*line 6/s, /ReferenceError.*line 7/s]) {
      await expect.poll(printed, { timeout: 90_000 }).toMatch(text);
    }

    const requests = [];
    const program = escapingProgram(await serve(openServer(requests)));
    await driver.get(`${await serve(siteUnder(null))}/empty`);
    await driver.executeScript(installRunner);
    expect(resultOf(await driver.executeScript((source) => window.run({ "main.js": source }), program)).printed).toEqual(["[]"]);
    expect(requests).toEqual([]);
  } finally {
    await driver.quit();
  }
});
