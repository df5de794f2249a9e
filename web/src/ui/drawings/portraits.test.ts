import { expect, test } from "vitest";
import { AVATARS, COLOURS } from "../../generated/room";
import { text } from "../../text";
import { playerColours, portraits } from "./portraits";

test("every avatar and colour that the server gives out is drawn and named", () => {
  expect([portraits.length, text.frame.avatars.length]).toEqual([AVATARS, AVATARS]);
  expect([playerColours.length, text.frame.colours.length]).toEqual([COLOURS, COLOURS]);
});
