// The command line on other systems than the work queue: each against that, or against itself at a tenth of the size.
import { expect, test } from "../tests/browser/host.js";
import { compare, measure } from "./timing.js";

const MESSAGES = 200_000;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A queue with acking workers. Each argument changes one part of it. */
function system({ queue, producer, send, worker, workers = 3, ...rest } = {}) {
  return {
    rabbitmq: "4.3",
    ...rest,
    queue: [{ name: "jobs", durable: true, arguments: queue ?? {} }, ...(rest.others ?? [])],
    others: undefined,
    producer: [{ name: "api", ...producer, send: [{ key: "jobs", every: "1ms", count: MESSAGES, ...send }] }],
    consumer: many(workers, (index) => ({ name: `w${index}`, queue: "jobs", prefetch: 1, work: "2ms", ...worker })),
  };
}

const through = (type, bindings, send) =>
  system({ exchange: [{ name: "x", type }], binding: bindings.map((it) => ({ source: "x", queue: "jobs", ...it })), producer: { exchange: "x" }, send });
const expiring = (name, exchange, key) => ({
  name,
  arguments: { "x-message-ttl": 100, "x-dead-letter-exchange": exchange, "x-dead-letter-routing-key": key },
});
const hopscope = (words, scenario) => () => measure(["target/release/hopscope", ...words, "-"], JSON.stringify(scenario), "ignore");
const totals = (scenario) => hopscope(["run", "--json"], scenario);

function holds(title, most, baseline, work) {
  test(title, async () => {
    test.setTimeout(300_000);
    const { usual, other, ratio } = await compare(baseline, work);
    console.log(`${title}: ${other.seconds.toFixed(2)} s against ${usual.seconds.toFixed(2)} s, ${ratio.toFixed(1)} times`);
    expect(ratio).toBeLessThanOrEqual(most);
  });
}

const SHAPES = {
  quorum: system({ queue: { "x-queue-type": "quorum" } }),
  stream: system({ queue: { "x-queue-type": "stream" }, workers: 1, worker: { work: "1ms" } }),
  fanout: through("fanout", [{}]),
  topic: through("topic", [{ key: "a.*.#" }], { key: "a.b.c" }),
  "500 header bindings": through("headers", many(500, (a) => ({ arguments: { a } })), { headers: { a: 1 } }),
  hash: through("x-consistent-hash", [{ key: "10" }]),
  priorities: system({ queue: { "x-max-priority": 10 }, send: { priority: 3 } }),
  confirms: system({ producer: { confirm: true } }),
  RPC: system({ producer: { rpc: {} }, worker: { reply: "echo" } }),
  "TTL and dead-lettering": system({ others: [expiring("wait", "", "jobs")], send: { key: "wait" } }),
  "1,000 consumers": system({ workers: 1000 }),
};

for (const [name, scenario] of Object.entries(SHAPES)) holds(`${name}, against the work queue`, 4, totals(system()), totals(scenario));

const expectations = [{ event: "done", count: MESSAGES }, { event: "lost", count: 0 }];
holds("expectations, against none", 1.5, totals(system()), totals(system({ expect: expectations })));
holds("text, against JSON", 5, totals(system()), hopscope(["run"], system()));

const one = [{ name: "api", send: [{ key: "q0" }] }];
const queues = (count) => many(count, (index) => ({ name: `q${index}` }));
const withPolicies = (start) => (count) => ({
  queue: queues(3.9 * count),
  policy: many(count / 10, (it) => ({ name: `p${it}`, pattern: `${start}q${it}$`, definition: { "max-length": 5 } })),
});
const SIZED = {
  "a chain of dead-letter queues": (count) => ({ queue: [...many(count, (it) => expiring(`q${it}`, "", `q${it + 1}`)), { name: `q${count}` }], producer: one }),
  "a ring of dead-letter queues": (count) => ({ queue: many(count, (it) => expiring(`q${it}`, "", `q${(it + 1) % count}`)), producer: one }),
  "a fan of dead-letter queues": (count) => ({
    queue: many(count, (it) => expiring(`q${it}`, it % 2 ? "amq.direct" : "amq.fanout")),
    binding: many(count / 2, (it) => ({ source: "amq.fanout", queue: `q${2 * it + 1}` })),
    producer: one,
  }),
  "header bindings": (count) => ({ queue: queues(1), binding: many(2 * count, (a) => ({ source: "amq.headers", queue: "q0", arguments: { a } })) }),
  connections: (count) => ({ queue: queues(count), consumer: many(count, (it) => ({ name: `c${it}`, queue: `q${it}` })) }),
  "exclusive queues": (count) => ({
    queue: queues(count).map((it) => ({ ...it, exclusive: true })),
    binding: many(count, (it) => ({ source: "amq.fanout", queue: `q${it}` })),
    consumer: many(count, (it) => ({ name: `c${it}`, queue: `q${it}` })),
  }),
  "policies and queues": withPolicies("^"),
  "unanchored policies and queues": withPolicies(""),
  "pending calls": (count) => system({ producer: { rpc: {} }, worker: { reply: "echo" }, send: { count: 10 * count, every: "0s" } }),
};

for (const [name, make] of Object.entries(SIZED)) {
  for (const words of [["run", "--json"], ["run"], ["check"], ["export", "--to", "definitions"], ["render"]]) {
    holds(`${words.join(" ")} on ten times ${name}`, 12, hopscope(words, make(500)), hopscope(words, make(5000)));
  }
}
