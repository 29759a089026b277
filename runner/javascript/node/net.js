// Node's `net`, as far as a client needs it. A socket leads to the simulated broker.
import { Buffer } from "buffer";
import { Duplex } from "readable-stream";

import * as host from "../../worker/host.js";
import * as loop from "../event-loop.js";
import { currentLine } from "../stack.js";
import { setTimeout } from "./timers.js";

/** A socket takes so much before the broker gets to read, so that a program that heeds 'drain' is held back. */
const BUFFER_BYTES = 256 << 10;

/** @type {Map<number, Socket>} */
const open = new Map();
let created = 0;
let lastConnectLine;
const chunkLines = new WeakMap();

/** Tells which of the program's lines a chunk is from, if it reaches the socket only later. */
export const setLineOf = (chunk, line) => chunkLines.set(chunk, line);
export const connectingLine = () => lastConnectLine;
export const hasOpenSocket = () => [...open.values()].some((socket) => socket.hasRef);

/** Hands a socket one of a turn's inputs. */
export function deliver(input) {
  const [[kind, { socket, bytes }]] = Object.entries(input);
  open.get(socket)?.receive(kind, bytes);
}

export class Socket extends Duplex {
  connecting = false;
  hasRef = true;
  #id = ++created;
  #line;
  #buffered = 0;
  #idleTimer;

  constructor() {
    super({ allowHalfOpen: false, highWaterMark: 64 << 10 });
  }

  /** Takes `(options, listener)` or `(port, host, listener)`. */
  connect(...values) {
    if (typeof values.at(-1) === "function") this.once("connect", values.pop());
    const { host: name, port } = typeof values[0] === "object" ? values[0] : { port: values[0], host: values[1] };
    if (!(Number.isInteger(Number(port)) && port >= 0 && port < 65536)) {
      throw Object.assign(new RangeError(`Port should be >= 0 and < 65536. Received ${port}.`), { code: "ERR_SOCKET_BAD_PORT" });
    }
    Object.assign(this, { connecting: true, remoteAddress: String(name || "localhost"), remotePort: Number(port) });
    this.#line = lastConnectLine = currentLine();
    open.set(this.#id, this);
    host.connect(this.#id, this.remoteAddress, this.remotePort);
    return this;
  }

  receive(kind, bytes) {
    this.#idleTimer?.refresh();
    if (kind === "data") {
      this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    } else if (kind === "connected") {
      this.connecting = false;
      this.emit("connect");
      this.emit("ready");
    } else if (kind === "closed") {
      this.#close();
    } else {
      const { remoteAddress: address, remotePort: port } = this;
      this.destroy(Object.assign(new Error(`connect ECONNREFUSED ${address}:${port}`), { code: "ECONNREFUSED", syscall: "connect", address, port }));
    }
  }

  #close() {
    this.#idleTimer?.close();
    if (!open.delete(this.#id)) return;
    host.close(this.#id);
    this.push(null);
    this.read(0);
  }

  _read() {}

  _write(chunk, _encoding, done) {
    // What the library writes by itself, such as the handshake, goes back to the line that connected.
    const line = chunkLines.has(chunk) ? chunkLines.get(chunk) : (currentLine() ?? this.#line);
    if (open.has(this.#id)) host.write(this.#id, chunk, line);
    this.#idleTimer?.refresh();
    this.#buffered += chunk.length;
    if (this.#buffered < BUFFER_BYTES) return done();
    this.#buffered = 0;
    loop.nextTurn.push(done);
  }

  _final(done) {
    this.#close();
    done();
  }

  _destroy(error, done) {
    this.#close();
    done(error);
  }

  setTimeout(milliseconds, listener) {
    this.#idleTimer?.close();
    this.#idleTimer = milliseconds ? setTimeout(() => this.emit("timeout"), milliseconds).unref() : undefined;
    return listener ? this.once("timeout", listener) : this;
  }

  setNoDelay() {
    return this;
  }

  setKeepAlive() {
    return this;
  }

  ref() {
    return Object.assign(this, { hasRef: true });
  }

  unref() {
    return Object.assign(this, { hasRef: false });
  }
}

export const connect = (...values) => new Socket().connect(...values);

export function isIP(text) {
  if (/^\d{1,3}(\.\d{1,3}){3}$/.test(text)) return 4;
  return URL.canParse(`http://[${text}]`) ? 6 : 0;
}
