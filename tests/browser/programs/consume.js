// Usage: node consume.js URL. Prints and acknowledges each order, and says when its connection ends.
import { connect } from "amqplib";

const connection = await connect(process.argv[2], { clientProperties: { connection_name: "warehouse" } });
connection.on("error", () => {});
connection.on("close", () => console.log("closed"));
const channel = await connection.createChannel();
await channel.assertQueue("shipping", { durable: true });
await channel.consume("shipping", (message) => {
  console.log(`got ${message.content}`);
  channel.ack(message);
});
console.log("ready");
