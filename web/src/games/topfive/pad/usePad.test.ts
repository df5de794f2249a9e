import { beforeEach, expect, test, vi } from "vitest";
import { mounted, pass } from "../../../testing";
import type { Pad } from "../generated";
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
  (await opened()).now.note({ names: ["Ana", "Ben"], typing: ROUND });
  await pass(0);
  expect((await opened()).now.pad).toMatchObject({ names: ["Ana", "Ben"], typing: ROUND });
});

test("a round keeps the matcher's proposal, so that it is matched once", async () => {
  (await opened()).now.rescore({ rounds: [ROUND] });
  await pass(10);
  await opened();
  const sent = JSON.parse(server.mock.lastCall?.[1].body ?? "");
  expect(sent.rounds).toEqual([{ ...ROUND, proposed: [[0, 5]] }]);
});

test("a change that the server refuses leaves the pad as it was", async () => {
  const pad = await opened();
  server.mockResolvedValueOnce(Response.json({ code: "row_is_empty" }, { status: 400 }));
  const outcome = pad.now.rescore({ rounds: [ROUND] });
  await pass(10);
  expect([(await outcome)?.code, pad.now.pad.rounds]).toEqual(["row_is_empty", []]);
});

test("with the server down, the pad says so and keeps its rounds", async () => {
  localStorage.setItem("parlour.paper", JSON.stringify({ format: 1, rounds: [ROUND] }));
  server.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  const { trouble, pad } = (await opened()).now;
  expect([trouble?.code, pad.rounds]).toEqual(["unreachable", [ROUND]]);
});

test.each(["", "{", "null", '{"format": 2, "names": ["Ana"]}'])(
  "a stored %j opens as a blank pad",
  async (stored) => {
    localStorage.setItem("parlour.paper", stored);
    expect((await opened()).now.pad).toMatchObject({ names: [], started: false, rounds: [] });
  },
);
