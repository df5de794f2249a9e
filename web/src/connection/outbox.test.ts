import { expect, test, vi } from "vitest";
import type { Ask, Play } from "../generated/room";
import { refusal } from "./http";
import { Outbox } from "./outbox";

const draft = (move: string) => ({ type: "play", seat: "p1", step: 1, move }) as const;

function opened(lastId = 0) {
  const outbox = new Outbox();
  const sent: Play[] = [];
  const open = (id = lastId) => outbox.open(id, (action: Play | Ask) => sent.push(action as Play));
  const acknowledge = () => outbox.settle(sent.at(-1)?.id ?? 0, null);
  open();
  return { outbox, sent, open, acknowledge, moves: () => sent.map(({ move }) => move) };
}

test("actions go one at a time, each with a higher id", async () => {
  vi.spyOn(Date, "now").mockReturnValue(500);
  const { outbox, sent, acknowledge, moves } = opened();
  const first = outbox.add(draft("a"));
  outbox.add(draft("b"));
  expect(moves()).toEqual(["a"]);
  acknowledge();
  expect(await first).toBeNull();
  expect(sent.map(({ id }) => id)).toEqual([500, 501]);
});

test("ids stay above the server's last, however far behind the device's clock is", () => {
  vi.spyOn(Date, "now").mockReturnValue(5);
  const { outbox, sent } = opened(9000);
  outbox.add(draft("a"));
  expect(sent[0]?.id).toBe(9001);
});

test("an unanswered action goes again after a reconnect, under the same id", () => {
  const { outbox, sent, open } = opened();
  outbox.add(draft("a"));
  outbox.close();
  outbox.add(draft("b"));
  open(sent[0]?.id);
  expect(sent).toEqual([sent[0], sent[0]]);
});

test("a draft replaces the one that is waiting, but never the one that has left", async () => {
  const { outbox, acknowledge, moves } = opened();
  outbox.add(draft("t"), "draft");
  const replaced = outbox.add(draft("te"), "draft");
  outbox.add(draft("tea"), "draft");
  expect(await replaced).toBeNull();
  acknowledge();
  acknowledge();
  expect(moves()).toEqual(["t", "tea"]);
});

test("an answer to another action settles nothing", () => {
  const { outbox, moves } = opened();
  outbox.add(draft("a"));
  outbox.add(draft("b"));
  outbox.settle(1, null);
  expect(moves()).toEqual(["a"]);
});

test("a refusal with no id is the answer to the action that has left", async () => {
  const { outbox, moves } = opened();
  const first = outbox.add(draft("a"));
  outbox.add(draft("b"));
  outbox.settle(null, refusal("too_big"));
  expect((await first)?.code).toBe("too_big");
  expect(moves()).toEqual(["a", "b"]);
});

test("giving up answers everything that waits", async () => {
  const { outbox } = opened();
  const waiting = [outbox.add(draft("a")), outbox.add(draft("b"))];
  outbox.refuseAll(refusal("no_such_room"));
  expect((await Promise.all(waiting)).map((each) => each?.code)).toEqual([
    "no_such_room",
    "no_such_room",
  ]);
});
