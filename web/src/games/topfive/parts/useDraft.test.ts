import { beforeEach, expect, test, vi } from "vitest";
import { setTimeLeft } from "../../../connection/clock";
import { refusal } from "../../../connection/http";
import { keep, kept } from "../../../connection/kept";
import { mounted, pass, show } from "../../../testing";
import type { Props } from "../view";
import { useDraft } from "./useDraft";

vi.useFakeTimers();

beforeEach(async () => {
  show(null);
  keep("list");
  await pass(1000);
});

function writing(saved: string[] = [""]) {
  const play = vi.fn<Props["play"]>(async () => null);
  const draft = mounted(useDraft, "list", saved, play, 400);
  async function type(text: string, ms = 0) {
    draft.now.setRows([text]);
    await pass(0);
    await pass(ms);
  }
  const sent = () => play.mock.calls.map(([move]) => move.type === "write" && move.rows[0]);
  return { draft, play, type, sent };
}

test("the first key is saved at once, and those that follow it together", async () => {
  const { type, sent } = writing();
  for (const text of ["t", "te", "tea"]) await type(text, 100);
  expect(sent()).toEqual(["t"]);
  await pass(400);
  expect(sent()).toEqual(["t", "tea"]);
});

test("every key is saved as the sand runs out", async () => {
  show({ running: true });
  setTimeLeft(2);
  const { type, sent } = writing();
  for (const text of ["t", "te", "tea"]) await type(text, 10);
  expect(sent()).toEqual(["t", "te", "tea"]);
});

test("what is typed during a pause is saved after it", async () => {
  show(null, { paused: true });
  const { type, sent } = writing();
  await type("tea", 1000);
  expect(sent()).toEqual([]);
  show(null, { paused: false });
  await pass(0);
  await pass(0);
  expect(sent()).toEqual(["tea"]);
});

test("a curtain that falls between two saves loses nothing", async () => {
  const { draft, type, sent } = writing();
  await type("t");
  await type("tea");
  await draft.unmount();
  await pass(100);
  expect(sent()).toEqual(["t", "tea"]);
});

test("an idle tab follows the other tab's list", async () => {
  const { draft, play, sent } = writing(["tea"]);
  await draft.update("list", ["coffee"], play, 400);
  await pass(1000);
  expect([draft.now.rows, sent()]).toEqual([["coffee"], []]);
});

test("the server's tidying never takes the space that I have just typed", async () => {
  const { draft, play, type } = writing();
  await type("green ");
  await draft.update("list", ["green"], play, 400);
  expect(draft.now.rows).toEqual(["green "]);
});

test("a list that was refused is not replaced by the saved one", async () => {
  const { draft, play, type } = writing();
  play.mockResolvedValue(refusal("store_busy"));
  await type("tea");
  await draft.update("list", ["old"], play, 400);
  expect(draft.now.rows).toEqual(["tea"]);
});

test("what was never saved is there after a reload, and is sent", async () => {
  const first = writing(["t"]);
  first.play.mockReturnValue(new Promise(() => {}));
  await first.type("tea");
  const { draft, sent } = writing(["t"]);
  await pass(1000);
  expect([draft.now.rows, sent()]).toEqual([["tea"], ["tea"]]);
});

test("a list leaves the device's storage once the server shows it", async () => {
  const { draft, play, type } = writing();
  await type("tea");
  expect(kept.value.list?.value).toEqual(["tea"]);
  await draft.update("list", ["tea"], play, 400);
  expect(kept.value.list).toBeUndefined();
});
