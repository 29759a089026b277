// The simulated broker has no TLS, so amqplib's `amqps:` fails as it does on a plain port.
import * as net from "./net.js";

export function connect(options) {
  const socket = net.connect(options, () => socket.destroy(new Error("connect EPROTO: wrong version number")));
  return socket;
}
