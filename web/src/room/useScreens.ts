import { computed } from "@preact/signals";
import { usePart } from "../app/usePart";
import { common } from "../connection/view";
import { games } from "../games";
import type { AnyScreens } from "../games/manifest";
import { learnRefusals } from "../text";

/** The game on the table or, in the lobby, the one that is up next. */
export const currentGame = computed(
  () => common.value?.step?.game ?? common.value?.lobby?.chosen ?? "",
);

export function useScreens(game: string): AnyScreens | null {
  const screens = usePart(games[game]?.screens);
  if (screens) learnRefusals(screens.refusals);
  return screens;
}
