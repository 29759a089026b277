// The modules that a program can `require` or `import`, apart from its own files.
import amqplib from "amqplib";
import callbackApi from "amqplib/callback_api";
import assert from "assert";
import events from "events";
import path from "path-browserify";
import stream from "readable-stream";

import * as buffer from "./node/buffer.js";
import { console } from "./node/console.js";
import * as crypto from "./node/crypto.js";
import { Socket, connect, isIP } from "./node/net.js";
import { process } from "./node/process.js";
import * as querystring from "./node/querystring.js";
import * as timers from "./node/timers.js";
import * as url from "./node/url.js";
import * as util from "./node/util.js";

export const BUILT_IN = {
  amqplib,
  "amqplib/callback_api": callbackApi,
  assert,
  "assert/strict": assert.strict,
  buffer,
  console,
  crypto,
  events,
  net: { Socket, connect, createConnection: connect, isIP },
  os: { EOL: "\n", hostname: () => "localhost" },
  path,
  perf_hooks: { performance },
  process,
  querystring,
  stream,
  timers,
  "timers/promises": timers.promises,
  url,
  util,
};
