// Standard output and standard error.
import * as host from "../worker/host.js";
import * as clock from "./clock.js";
import { currentLine } from "./stack.js";

/** What a blocking program has printed ahead of the simulation. */
const held = [];
/** A program that prints more may never stop blocking. */
const MOST_HELD = 1000;
let isHolding = true;

export function print(text, isError) {
  const time = clock.now();
  if (!isHolding || (!held.length && clock.hasCome(time))) return host.print(text, isError, currentLine);
  if (held.push({ time, text, isError, line: currentLine() }) > MOST_HELD) releaseAll();
}

function release(isDue) {
  while (held.length && isDue(held[0].time)) {
    const { text, isError, line } = held.shift();
    host.print(text, isError, line);
  }
}

export function releaseAll() {
  release(() => true);
  isHolding = false;
}

export function beginTurn() {
  release(clock.hasCome);
  isHolding = true;
}

/** When the next of what is held is to be printed. */
export const nextDue = () => held[0]?.time;
