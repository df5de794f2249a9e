// Plays on one server. Each line of input is an order, `[name, ...arguments]`, and is answered.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ROUNDS } from "./rules.js";
import { Table as TopFive } from "./table.js";

const { openRoom, Table = TopFive } = await import(`./${process.argv[2]}/clients.js`);

/** How many tables act at once while nothing is being timed. */
const IN_A_HURRY = 8;
/** Any quicker, and a long evening would run into a socket's rate limit. */
const HURRIED_MS = 5;
const GOLDEN_RATIO = 1.618034;

const tables = [];

async function hurry(some, work) {
  const queue = some.entries();
  const worker = async () => {
    for (const [at, table] of queue) await work(table, at);
  };
  await Promise.all(Array.from({ length: IN_A_HURRY }, worker));
}

const bytesReceived = () =>
  tables.flatMap((table) => table.screens).reduce((sum, screen) => sum + screen.bytes, 0);

/** Tables take turns on a fixed schedule. One that is late for its turn is timed from then. */
async function pace(rate, goesOn) {
  const [start, bytesBefore, actions] = [performance.now(), bytesReceived(), []];
  const play = async (table, first) => {
    for (let turn = first; goesOn(table, turn); turn += tables.length) {
      const dueAt = start + (turn * 1000) / rate;
      const early = dueAt - performance.now();
      if (early > 0) await sleep(early);
      const { sentAt, shownAt, matched } = await table.act();
      actions.push({ milliseconds: shownAt - (early > 0 ? sentAt : dueAt), matched });
    }
  };
  await Promise.all(tables.map(play));
  return { actions, bytes: bytesReceived() - bytesBefore };
}

const ORDERS = {
  /** A table that takes no further part plays a game, so that all the code has been loaded. */
  async warmUp() {
    const table = new Table(0);
    await table.open(openRoom);
    while (table.roundsPlayed <= ROUNDS) await Promise.all([table.act(), sleep(HURRIED_MS * 2)]);
  },

  async open(count) {
    const added = Array.from({ length: count }, (_, at) => new Table(tables.length + at));
    await hurry(added, (table) => table.open(openRoom));
    tables.push(...added);
  },

  /** Leave the tables spread evenly over a round, so that any stretch of time has the same mix. */
  stagger: () =>
    hurry(tables, async (table, at) => {
      const ahead = Table.CYCLE * ((at * GOLDEN_RATIO) % 1);
      for (let taken = 0; taken < ahead; taken++)
        await Promise.all([table.act(), sleep(HURRIED_MS)]);
    }),

  hurryTo: (rounds) =>
    hurry(tables, async (table) => {
      while (table.roundsPlayed < rounds) await Promise.all([table.act(), sleep(HURRIED_MS)]);
      // The first game is dealt before its first round is timed, so a rematch is too.
      if (table.isOver) await table.act();
    }),

  paceFor: (seconds, rate) => pace(rate, (_, turn) => turn < seconds * rate),

  paceTo: (rounds, rate) => pace(rate, (table) => table.roundsPlayed < rounds),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...details] = JSON.parse(line);
  console.log(JSON.stringify((await ORDERS[name](...details)) ?? null));
}
process.exit();
