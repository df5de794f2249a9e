// Eight players and a TV. After each action, every screen must show what the rules say.

import * as rules from "./rules.js";
import { draftMark, drawn, Screen } from "./screen.js";
import { DECK } from "./settings.js";

const { HOST, PLAYERS, ROWS, times } = rules;

const PATIENCE_MS = 60_000;
/** About how many places a player moves a response up or down the order of likelihood. */
const WHIM = 8;

/** Which cards are dealt is the server's affair. The table knows only how many themes they hold. */
const unknownCard = () => rules.deal(["?"], Math.random);

export class Table {
  /** About how many actions a round takes. */
  static CYCLE = 58;
  roundsPlayed = 0;
  #game = rules.newGame(unknownCard());
  #expected = [];
  #script = this.#evening();
  #waiting = null;
  #looking = false;

  /** Tables with the same number write lists of the same shape, on every server. */
  constructor(number) {
    this.seed = number + 1;
    const seats = [...times(PLAYERS, (seat) => seat), null];
    this.screens = seats.map((seat) => new Screen(seat, () => this.#lookSoon()));
  }

  async open(openRoom) {
    await openRoom(this.screens);
    this.#expect();
    await this.#allShown();
  }

  get isOver() {
    return this.#game.phase === "over";
  }

  /** Take the next action, and wait for the last of the screens that it changes. */
  async act() {
    const [seat, move, details] = this.#script.next().value;
    if (!rules.MOVES[move](this.#game, seat, details, unknownCard)) {
      throw new Error(`The script broke a rule: ${move}.`);
    }
    if (move === "confirm") this.roundsPlayed++;
    const affected = this.#expect();
    const sentAt = performance.now();
    this.screens[seat].play(move, details);
    await this.#allShown();
    const shownAt = Math.max(...affected.map((screen) => screen.changedAt));
    return { sentAt, shownAt, matched: move === "write" && this.#game.phase !== "writing" };
  }

  *#evening() {
    const game = this.#game;
    while (true) {
      const starter = rules.starterOf(game.round);
      game.secret.card = this.screens[starter].view().card;
      yield [starter, "choose", { theme: Math.floor(this.#random() * game.secret.card.length) }];
      const lists = times(PLAYERS, () => this.#list(DECK[game.theme]));
      for (let count = 1; count <= ROWS; count++) {
        for (const [seat, list] of lists.entries()) {
          const [rows, done] = [list.slice(0, count), count === ROWS];
          if (!done) rows[count - 1] += draftMark(seat);
          yield [seat, "write", { rows, done }];
        }
      }
      if (!this.screens.every((screen) => screen.sawOwnDraft || screen.seat === null)) {
        throw new Error("Drafts cannot be read on this wire, so a leak would go unseen.");
      }
      while (game.phase === "revealing") yield [rules.announcerOf(game), "next"];
      yield [HOST, "confirm"];
      if (game.phase === "over") yield [HOST, "again"];
    }
  }

  #list(responses) {
    const ranked = responses.map((text, rank) => [rank + WHIM * Math.log(this.#random()), text]);
    ranked.sort(([one], [other]) => one - other);
    return ranked.slice(0, ROWS).map(([, text]) => text);
  }

  /** Park and Miller's generator, since `Math.random` takes no seed. */
  #random() {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }

  /** Note what each screen must show now, and give those for which it is something new. */
  #expect() {
    const before = this.#expected;
    this.#expected = this.screens.map(({ seat }) => drawn(rules.viewOf(this.#game, seat)));
    return this.screens.filter((_, at) => this.#expected[at] !== before[at]);
  }

  #firstWrong() {
    return this.screens.findIndex((screen, at) => screen.drawn !== this.#expected[at]);
  }

  async #allShown() {
    const deadline = setTimeout(() => {
      const at = this.#firstWrong();
      const { name, drawn } = this.screens[at];
      throw new Error(`${name} shows\n${drawn}\nand should show\n${this.#expected[at]}`);
    }, PATIENCE_MS);
    await new Promise((shown) => {
      this.#waiting = shown;
      this.#lookSoon();
    });
    clearTimeout(deadline);
  }

  /** Checks wait for the messages that have already arrived, so as not to delay them. */
  #lookSoon() {
    if (!this.#waiting || this.#looking) return;
    this.#looking = true;
    setImmediate(() => {
      this.#looking = false;
      if (this.#firstWrong() >= 0) return;
      this.#waiting();
      this.#waiting = null;
    });
  }
}
