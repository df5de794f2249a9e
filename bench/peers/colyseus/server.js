import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HEARTBEAT_MS, HOST_NAME, PORT } from "../settings.js";
import { TopFiveRoom } from "./room.js";

const transport = new WebSocketTransport({ pingInterval: HEARTBEAT_MS });
const server = new Server({ transport, greet: false });
server.define(
  "topfive",
  process.env.BENCH_DURABLE ? (await import("./durable.js")).DurableRoom : TopFiveRoom,
);
await server.listen(PORT, HOST_NAME);
