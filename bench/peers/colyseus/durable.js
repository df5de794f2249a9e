// The same room, committed to SQLite with Parlour's settings before anyone sees a change.

import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { TopFiveRoom } from "./room.js";

const database = new DatabaseSync(join(process.env.BENCH_DATA, "rooms.sqlite3"));
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  CREATE TABLE rooms (id TEXT PRIMARY KEY, body TEXT NOT NULL);
`);
const save = database.prepare(
  "INSERT INTO rooms VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
);

export class DurableRoom extends TopFiveRoom {
  broadcastPatch() {
    save.run(this.roomId, JSON.stringify({ state: this.state, score: this.score }));
    return super.broadcastPatch();
  }
}
