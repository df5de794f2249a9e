import { games, USUAL_DECK_GAME } from ".";
import type { CardEditor } from "./manifest";

const editors: Record<string, CardEditor> = {};

/** In the order that the deck pages offer them. */
export const deckGames = [...new Set([USUAL_DECK_GAME, ...Object.keys(games)])];

/** Fetch every game's editor beside a part of the page that calls `editorOf`. */
export async function withEditors<Part>(part: Promise<Part>): Promise<Part> {
  const fetching = Object.entries(games).map(async ([game, { editor }]) => {
    editors[game] = (await editor()).default;
  });
  const [fetched] = await Promise.all([part, ...fetching]);
  return fetched;
}

export function editorOf(game: string): CardEditor {
  const editor = editors[game];
  if (!editor) throw new RangeError(`No editor has been fetched for ${game}.`);
  return editor;
}
