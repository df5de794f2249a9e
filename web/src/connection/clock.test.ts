import { expect, test, vi } from "vitest";
import { pass, show } from "../testing";
import { secondsLeft, setTimeLeft, timeLeft } from "./clock";

vi.hoisted(() => vi.useFakeTimers());

function wind(left: number, running = true): void {
  show({ running });
  setTimeLeft(left);
}

test("a running clock counts down from what the server said, and stops at nought", async () => {
  wind(3);
  await pass(1200);
  expect(timeLeft.value).toBeCloseTo(1.8);
  expect(secondsLeft.value).toBe(2);
  await pass(5000);
  expect(timeLeft.value).toBe(0);
});

test("a stopped clock stands still", async () => {
  wind(48, false);
  await pass(10_000);
  expect(timeLeft.value).toBe(48);
});

test("the device's time of day does not matter", async () => {
  wind(60);
  vi.setSystemTime(Date.now() + 600_000);
  await pass(1000);
  expect(secondsLeft.value).toBe(59);
});

test("a tab that was frozen shows the right time at its first tick", async () => {
  wind(60);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 45_000);
  await pass(100);
  expect(secondsLeft.value).toBe(15);
});
