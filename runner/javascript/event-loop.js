// Node's event loop, a turn at a time: timers, then inputs, then immediates, with ticks and promises after each callback.
import * as clock from "./clock.js";

/** After so many rounds a millisecond passes, or a loop of `setImmediate` would stop the clock. */
const ROUNDS_PER_TURN = 100;

/** @type {{time: number, isHeartbeat?: boolean, hasRef(): boolean, fire(): void}[]} The latest is first. */
const timers = [];
/** @type {Set<() => void>} */
export const immediates = new Set();
/** @type {(() => void)[]} */
export const ticks = [];
/** @type {(() => void)[]} What has come from outside, to be handled in the next round. */
export const inputs = [];
/** @type {(() => void)[]} What goes on once the broker and the other processes have had their turns. */
export const nextTurn = [];
/** What the browser is doing for the program. The turn lasts until that is done. */
const browserWork = new Set();

/** Where a timer of this time goes, to fire after those of the same time. */
function placeOf(time) {
  let [from, to] = [0, timers.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (timers[middle].time > time) from = middle + 1;
    else to = middle;
  }
  return from;
}

export function addTimer(timer) {
  timers.splice(placeOf(timer.time), 0, timer);
}

export function removeTimer(timer) {
  const index = timers.indexOf(timer, placeOf(timer.time));
  if (index >= 0) timers.splice(index, 1);
}

export function awaitInTurn(promise) {
  const done = promise.catch(() => {}).then(() => browserWork.delete(done));
  browserWork.add(done);
  return promise.then();
}

const tasks = new MessageChannel();
const MARK = Symbol("mark");
/** The reasons, by promise. A tick may still handle one. */
const rejections = new Map();
let onMark;
let onUncaught;

/** @param {(error: unknown, promise?: Promise<unknown>) => void} handle */
export function catchUncaught(handle) {
  onUncaught = (error, promise) => {
    try {
      handle(error, promise);
    } catch {
      // `process.exit` throws to leave the program.
    }
  };
  self.addEventListener("error", (event) => {
    event.preventDefault();
    onUncaught(event.error ?? event.message);
  });
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason === MARK) onMark();
    else rejections.set(event.promise, event.reason);
  });
  self.addEventListener("rejectionhandled", (event) => rejections.delete(event.promise));
}

/** Waits until no promise can go on, and the browser has told of all unhandled rejections, which it does in order. */
function settle() {
  return new Promise((resolve) => {
    onMark = resolve;
    tasks.port1.onmessage = () => void Promise.reject(MARK);
    tasks.port2.postMessage(null);
  });
}

function call(callback) {
  try {
    callback();
  } catch (error) {
    onUncaught(error);
  }
}

function runTicks() {
  while (ticks.length) ticks.splice(0).forEach(call);
}

function reportRejections() {
  rejections.forEach((reason, promise) => onUncaught(reason, promise));
  rejections.clear();
}

export async function runCallback(callback) {
  clock.beginCallback();
  call(callback);
  do {
    if (ticks.length) runTicks();
    else reportRejections();
    await settle();
  } while (ticks.length || rejections.size);
}

const isBlocked = () => !clock.hasCome(clock.now());
const isTimerDue = () => timers.length > 0 && clock.hasCome(timers.at(-1).time);
const hasWork = () => isTimerDue() || inputs.length > 0 || immediates.size > 0 || browserWork.size > 0;

async function runRound() {
  while (!isBlocked() && isTimerDue()) await runCallback(() => timers.pop().fire());
  while (!isBlocked() && inputs.length) await runCallback(inputs.shift());
  for (const immediate of [...immediates]) {
    if (!isBlocked() && immediates.delete(immediate)) await runCallback(immediate);
  }
  if (browserWork.size) await Promise.race(browserWork).then(() => runCallback(() => {}));
}

/**
 * Runs all that is due.
 * @returns {Promise<{wake?: number, due?: number, isAlive: boolean}>} `isAlive` leaves sockets out.
 */
export async function runTurn() {
  inputs.push(...nextTurn.splice(0));
  for (let round = 0; round < ROUNDS_PER_TURN && !isBlocked() && hasWork(); round++) await runRound();
  const goOnAt = (time) => ({ wake: time, due: time, isAlive: true });
  if (isBlocked() || nextTurn.length) return goOnAt(clock.now());
  if (hasWork()) return goOnAt(clock.now() + 1);
  return {
    wake: timers.at(-1)?.time,
    due: timers.findLast((timer) => !timer.isHeartbeat)?.time,
    isAlive: timers.some((timer) => timer.hasRef()),
  };
}
