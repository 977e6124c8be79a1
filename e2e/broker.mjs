// node broker.mjs PORT: an MQTT broker over WebSocket, for this machine only. It prints its URL
// once it listens, and ends when its standard input does, which even a killed parent closes.

import { Aedes } from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const HOST = "127.0.0.1";
const port = Number(process.argv[2]);

process.stdin.on("end", () => process.exit()).resume();

const broker = await Aedes.createBroker();
const server = new WebSocketServer({ host: HOST, port });
server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
server.on("listening", () => console.log(`ws://${HOST}:${server.address().port}`));
server.on("error", (error) => {
  const cause = error.code === "EADDRINUSE" ? "it is in use" : error.message;
  console.error(`The broker cannot listen on port ${port}: ${cause}.`);
  process.exit(1);
});
