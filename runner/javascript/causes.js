// Carries the program's line from a call of amqplib to the bytes that reach the socket later, and to the broker's error.
// It watches a few of amqplib's methods, and changes nothing that they do.
import { Channel } from "amqplib/lib/channel.js";
import { Connection } from "amqplib/lib/connection.js";
import { BasicPublish, ConnectionClose } from "amqplib/lib/defs.js";

import { connectingLine, setLineOf } from "./node/net.js";
import { currentLine } from "./stack.js";

/** amqplib keeps all that is published in one go. The browser would end the page for lack of memory. */
const MOST_UNSENT_BYTES = 256 << 20;
const BYTES_PER_CHUNK = 512;

/** By a channel, and by the fields of a method that waits for its turn on one. */
const lines = new WeakMap();
/** The line that last sent a method, by its id. */
const methodLines = new Map();
let sendingLine;
let closingLine;

const lineOfMethod = ({ classId, methodId }) => methodLines.get((classId << 16) + methodId);

function wrap(owner, name, wrapper) {
  const original = owner[name];
  owner[name] = function (...values) {
    return wrapper(this, () => original.apply(this, values), ...values);
  };
}

function sendFrom(line, method, send) {
  methodLines.set(method, (sendingLine = line));
  return send();
}

/** @param {(error: Error) => void} onFatal */
export function watchAmqplib(onFatal) {
  wrap(Channel.prototype, "allocate", (channel, allocate) => {
    lines.set(channel, currentLine());
    allocate();
    const { buffer } = channel.connection.channels[channel.ch];
    let unsent = 0;
    wrap(buffer, "write", (_, write, chunk) => {
      setLineOf(chunk, sendingLine);
      unsent = (buffer.writableLength ? unsent : 0) + chunk.length + BYTES_PER_CHUNK;
      if (unsent > MOST_UNSENT_BYTES) onFatal(new RangeError(`out of memory: over ${MOST_UNSENT_BYTES >> 20} MB wait for 'drain'`));
      return write();
    });
    return channel;
  });
  // Opening a channel takes several steps, of which only the first has the program on the stack.
  wrap(Channel.prototype, "sendOrEnqueue", (channel, send, _, fields) => {
    lines.set(fields, currentLine() ?? lines.get(channel));
    return send();
  });
  wrap(Channel.prototype, "sendImmediately", (_, send, method, fields) => sendFrom(lines.get(fields) ?? currentLine(), method, send));
  wrap(Channel.prototype, "sendMessage", (_, send) => sendFrom(currentLine(), BasicPublish, send));
  wrap(Connection.prototype, "startHeartbeater", (connection, start) => {
    // amqplib's error for a closed connection does not name the method.
    wrap(connection.channels[0].channel, "accept", (_, accept, { id, fields }) => {
      if (id === ConnectionClose) closingLine = lineOfMethod(fields);
      return accept();
    });
    const heart = start();
    if (heart) heart.sendTimer.isHeartbeat = heart.recvTimer.isHeartbeat = true;
    return heart;
  });
}

/** The line that asked for what the broker has refused. */
export function lineOfRefusal(error) {
  if (error?.classId) return lineOfMethod(error);
  if (/^Connection closed: /.test(error?.message)) return closingLine;
  const isConnecting = /^(connect E|Handshake terminated|Expected ConnectionOpenOk)/.test(error?.message);
  return isConnecting ? connectingLine() : undefined;
}
