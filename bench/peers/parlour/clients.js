// Parlour's wire, as web/src/connection speaks it.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { patched } from "../../../web/src/connection/patch.ts";
import { PLAYERS } from "../rules.js";
import { ADDRESS, HEARTBEAT_MS } from "../settings.js";

const PROTOCOL = 1;
/** The longest there is, so that a room can wait while a thousand others are being seated. */
const SAND_SECONDS = 300;

export class Device {
  token = randomBytes(16).toString("hex");
  lastId = 0;
  view = null;

  constructor(screen) {
    this.screen = screen;
  }

  async connect(room) {
    this.socket = new WebSocket(`${ADDRESS.replace("http", "ws")}/ws`);
    this.socket.on("message", (data) => this.receive(JSON.parse(data)));
    await once(this.socket, "open");
    const display = this.screen.seat === null;
    this.send({ type: "hello", protocol: PROTOCOL, room, token: this.token, display });
    // Pages are not all opened in the same instant, so their heartbeats are spread.
    const beat = () => {
      this.send({ type: "ping" });
      setTimeout(beat, HEARTBEAT_MS);
    };
    setTimeout(beat, Math.random() * HEARTBEAT_MS);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  receive(message) {
    if (message.code === "stale") return this.saved?.();
    if (message.code) throw new Error(`Parlour refused: ${message.code}`);
    if (message.type !== "update") return;
    this.view = patched(this.view, message.changes);
    if (message.ack) this.saved?.();
    this.screen.changed();
  }

  ask(command) {
    this.send({ type: "ask", id: ++this.lastId, command });
    return new Promise((saved) => {
      this.saved = saved;
    });
  }

  play(move, details) {
    if (move === "again") return this.ask({ type: "start" });
    const { common, own } = this.view;
    const [mine] = own.seats;
    const [seat, type, fields] = {
      choose: [mine, "choose_theme", { ...details, about: mine }],
      write: [mine, "write", details],
      next: [mine, "next", { after: common.game.phase.entry }],
      confirm: [null, "confirm"],
    }[move];
    const step = common.step.number;
    this.send({ type: "play", id: ++this.lastId, seat, step, move: { type, ...fields } });
  }
}

export async function gather(screens) {
  const devices = screens.map((screen) => new Device(screen));
  const [host] = devices;
  const headers = { Authorization: `Bearer ${host.token}`, "Content-Type": "application/json" };
  const response = await fetch(`${ADDRESS}/api/rooms`, { method: "POST", headers, body: "{}" });
  const { code } = await response.json();
  if (!response.ok) throw new Error(`Parlour refused: ${code}`);
  for (const device of devices) {
    const { seat, name } = device.screen;
    await device.connect(code);
    await device.ask(seat === null ? { type: "watch" } : { type: "join", name });
    device.screen.attach({
      socket: device.socket,
      view: () => plain(device.view),
      play: (move, details) => device.play(move, details),
    });
  }
  return devices;
}

export async function openRoom(screens) {
  const [host] = await gather(screens);
  const settings = { starting_player: host.view.own.seats[0], sand_seconds: SAND_SECONDS };
  await host.ask({ type: "choose_game", game: "topfive" });
  await host.ask({ type: "configure", game: "topfive", settings });
  await host.ask({ type: "start" });
}

/** The view in the peers' terms, with all the hands that it holds, so that another's would show. */
function plain({ common, own }) {
  if (!common.game) return { phase: "lobby" };
  const { round, phase } = common.game;
  const seats = common.room.players.slice(0, PLAYERS).map((player) => player.id);
  const hands = Object.values(own.hands);
  const totals = common.standings?.places ?? phase.totals ?? [];
  const pointsOf = (seat) => totals.find((each) => (each.seat ?? each.seats[0]) === seat)?.points;
  const entries = (phase.board?.entries ?? []).flatMap((each, entry) =>
    each ? { entry, text: each.text, response: each.response, sum: each.sum } : [],
  );
  return {
    phase: phase.type,
    round,
    theme: (phase.board ?? phase).topic?.text,
    done: seats.map((seat) => !common.step.waiting_on.includes(seat)),
    board: entries.sort((one, other) => one.response - other.response),
    sheets: (phase.sheets ?? []).map(({ victory, complex, crossed_out, score }) => {
      return { victory, complex, crossed: crossed_out, points: score };
    }),
    totals: seats.map((seat) => pointsOf(seat) ?? 0),
    card: hands.flatMap((hand) => hand.card),
    rows: hands.flatMap((hand) => hand.rows).filter(Boolean),
  };
}
