// Usage: node flood.js URL COUNT. Leaves so many messages in a queue, and purges it when a line is typed.
import { once } from "node:events";

import { connect } from "amqplib";

const connection = await connect(process.argv[2], { clientProperties: { connection_name: "importer" } });
const channel = await connection.createChannel();
await channel.assertQueue("rows", { durable: true });
for (let count = Number(process.argv[3]); count > 0; count--) {
  if (!channel.sendToQueue("rows", Buffer.from("row"))) await once(channel, "drain");
}
await channel.checkQueue("rows");
console.log("sent");
await once(process.stdin, "data");
await channel.purgeQueue("rows");
