import { beforeEach, expect, test, vi } from "vitest";
import { mounted, pass } from "../../../testing";
import type { Pad } from "../generated";
import { scoredRound, typed, withoutRound, withPlayer } from "./changes";
import { load } from "./storedPad";
import { usePad } from "./usePad";

vi.useFakeTimers();

const ROUND = { theme: "Drinks", lists: [["tea"], ["tea"]] };
const server = vi.fn(async (_: string, { body }: { body: string }) => {
  const { rounds = [] }: Pad = JSON.parse(body);
  return Response.json({
    settings: { rounds: 8 },
    rounds: rounds.map(() => ({ proposed: [[0, 5]] })),
  });
});

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal("fetch", server);
});

async function opened() {
  const pad = mounted(usePad);
  await pass(10);
  return pad;
}

test("what is typed is there after a reload", async () => {
  (await opened()).now.note(() => ({ names: ["Ana", "Ben"], drafts: [ROUND] }));
  await pass(0);
  expect((await opened()).now.pad).toMatchObject({ names: ["Ana", "Ben"], drafts: [ROUND] });
});

test("a round keeps the matcher's proposal, so that it is matched once", async () => {
  (await opened()).now.rescore(() => ({ rounds: [ROUND] }));
  await pass(10);
  await opened();
  const sent = JSON.parse(server.mock.lastCall?.[1].body ?? "");
  expect(sent.rounds).toEqual([{ ...ROUND, proposed: [[0, 5]] }]);
});

test("a change that the server refuses leaves the pad as it was", async () => {
  const pad = await opened();
  server.mockResolvedValueOnce(Response.json({ code: "row_is_empty" }, { status: 400 }));
  const outcome = pad.now.rescore(() => ({ rounds: [ROUND] }));
  await pass(10);
  expect([(await outcome)?.code, pad.now.pad.rounds]).toEqual(["row_is_empty", []]);
});

test("with the server down, the pad says so and keeps its rounds", async () => {
  localStorage.setItem("parlour.paper", JSON.stringify({ format: 1, rounds: [ROUND] }));
  server.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  const { trouble, pad } = (await opened()).now;
  expect([trouble?.code, pad.rounds]).toEqual(["unreachable", [ROUND]]);
});

test.each(["", "{", "null", '{"format": 99, "names": ["Ana"]}'])(
  "a stored %j opens as a blank pad",
  async (stored) => {
    localStorage.setItem("parlour.paper", stored);
    expect((await opened()).now.pad).toMatchObject({ names: [], started: false, rounds: [] });
  },
);

const store = (pad: object) => localStorage.setItem("parlour.paper", JSON.stringify(pad));

test("a pad of format 1 opens with the lists that were being typed", () => {
  store({ format: 1, names: ["Ana"], started: true, rounds: [ROUND], at: 1, typing: ROUND });
  expect(load()).toMatchObject({ rounds: [ROUND], drafts: [null, ROUND], at: 1, typing: true });
});

test("an older tab adds to what a newer one scored", async () => {
  const [older, newer] = [await opened(), await opened()];
  newer.now.rescore(() => ({ rounds: [ROUND] }));
  await pass(10);
  older.now.note(() => ({ names: ["Ana"] }));
  expect(load()).toMatchObject({ names: ["Ana"], rounds: [ROUND] });
});

test("a row that is typed while the sums are on their way is scored too", async () => {
  const pad = await opened();
  pad.now.note((now) => typed(now, 0, ROUND));
  pad.now.rescore((now) => scoredRound(now, 0));
  pad.now.note((now) => typed(now, 0, { lists: [["tea"], ["tea", "milk"]] }));
  await pass(10);
  expect(load().rounds[0]?.lists[1]).toEqual(["tea", "milk"]);
});

test("with the server down, the last sums are still there", async () => {
  (await opened()).now.rescore(() => ({ rounds: [ROUND] }));
  await pass(10);
  server.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  expect((await opened()).now.pad.scored?.rounds).toHaveLength(1);
});

test("corrections follow their entries through a typo, a swap and a rubbing out", () => {
  const lists = [
    ["tea", "cofee", "gin"],
    ["chai", "latte", "rum"],
  ];
  const moves = [0, 1, 2].map((row) => ({ type: "match", entry: row, other: 5 + row }));
  const retyped = [
    ["tea", "coffee", ""],
    ["latte", "chai", "rum"],
  ];
  store({
    format: 2,
    rounds: [{ theme: "", lists, moves }],
    drafts: [{ theme: "", lists: retyped }],
  });
  expect(scoredRound(load(), 0).rounds?.[0]?.moves).toEqual([
    { type: "match", entry: 0, other: 6 },
    { type: "match", entry: 1, other: 5 },
  ]);
});

test("a newcomer has missed the rounds so far, and has a list in the one being typed", () => {
  store({ format: 2, names: ["Ana", "Ben"], rounds: [ROUND], drafts: [null, ROUND] });
  const { rounds, drafts } = withPlayer(load(), "Cleo");
  expect([rounds?.[0]?.absent, drafts?.[1]?.lists.length]).toEqual([[2], 3]);
});

test("removing a round keeps what is typed for the next", () => {
  store({ format: 2, rounds: [ROUND, ROUND], drafts: [null, null, ROUND] });
  expect(withoutRound(load(), 0)).toMatchObject({ rounds: [ROUND], drafts: [null, ROUND] });
});
