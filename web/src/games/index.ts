import { manifest as friends } from "./friends/manifest";
import type { Manifest } from "./manifest";
import { manifest as topfive } from "./topfive/manifest";

export const games: Record<string, Manifest> = { friends, topfive };

/** The game that a new deck is for, until its owner says otherwise. */
export const USUAL_DECK_GAME = "topfive";
