import { games } from "../games";
import { withEditors } from "../games/cardEditors";
import type { Page } from "../games/manifest";
import { text } from "../text";

const decks: Page = {
  label: text.home.decks,
  icon: "cards",
  load: () => withEditors(import("../decks")),
};

export const pages = new Map([
  ...Object.values(games).flatMap((game) => Object.entries(game.pages ?? {})),
  ["decks", decks],
]);
