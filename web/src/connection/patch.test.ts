import { expect, test } from "vitest";
import { patched } from "./patch";

test("a value in brackets replaces what was there, even with null", () => {
  expect(patched(null, [{ a: 1 }])).toEqual({ a: 1 });
  expect(patched({ a: { b: 1 } }, { a: [null] })).toEqual({ a: null });
  expect(patched({ a: [1, 2] }, { a: [[]] })).toEqual({ a: [] });
});

test("empty brackets remove a key, and a new key is added", () => {
  expect(patched({ p1: true }, { p1: [], p2: [false] })).toStrictEqual({ p2: false });
});

test("an array is changed and extended by index, and stays an array", () => {
  expect(patched(["a", { n: 1 }], { 1: { n: [2] }, 2: ["c"] })).toStrictEqual(["a", { n: 2 }, "c"]);
});

test("the old view is left alone, and untouched branches keep their identity", () => {
  const before = { room: { players: ["Ana"] }, step: { number: 1 } };
  const after = patched(before, { step: { number: [2] } }) as typeof before;
  expect(after.room).toBe(before.room);
  expect([before.step.number, after.step.number]).toEqual([1, 2]);
});
