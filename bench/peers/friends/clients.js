// Eight players and a TV play Friends on Parlour, each from what her own screen offers.

import { gather } from "../parlour/clients.js";
import { PLAYERS, ROUNDS, times } from "../rules.js";
import { Screen } from "../screen.js";

const CARDS_A_MINUTE = 12;

export class Table {
  /** About how many actions a game takes. */
  static CYCLE = 280;
  roundsPlayed = 0;
  #changed = () => {};

  constructor(number) {
    this.seed = number + 1;
    const seats = [...times(PLAYERS, (seat) => seat), null];
    this.screens = seats.map((seat) => new Screen(seat, () => this.#changed()));
  }

  async open() {
    this.devices = await gather(this.screens);
    await this.devices[0].ask({ type: "start" });
    await this.#allAlike();
  }

  /** Take the next action, and wait until it is saved and every screen shows the same step. */
  async act() {
    const [device, action] = this.#next();
    const sentAt = performance.now();
    await new Promise((saved) => {
      device.saved = saved;
      device.send({ ...action, id: ++device.lastId });
    });
    await this.#allAlike();
    const shownAt = Math.max(sentAt, ...this.screens.map((screen) => screen.changedAt));
    return { sentAt, shownAt, matched: false };
  }

  #next() {
    const [host] = this.devices;
    const { step, game, standings } = host.view.common;
    const ask = (command) => [host, { type: "ask", command }];
    const play = (device, seat, move) => [device, { type: "play", seat, step: step.number, move }];
    if (standings) {
      this.roundsPlayed += ROUNDS + 1;
      return ask({ type: "start" });
    }
    const { phase } = game;
    if (phase.type === "forming") return play(host, null, { type: "begin" });
    const longEnough =
      phase.type === "lightning" && !phase.time_up && phase.run.attempts.length >= CARDS_A_MINUTE;
    for (const seat of longEnough ? [] : step.waiting_on) {
      const device = this.devices.find(({ view }) => view.own.seats.includes(seat));
      const move = this.#move(game, device.view.own.hands[seat]);
      if (move) return play(device, seat, move);
    }
    return ask({ type: "hurry", step: step.number });
  }

  #move({ phase, board }, { may, secrets }) {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    const yes = this.seed % 2 === 0;
    const unguessed = phase.answerers?.find((seat) => !(seat in (secrets.draft ?? {})));
    const moves = [
      { type: "pick", space: board.findIndex((it) => it.section === phase.section && !it.face) },
      { type: "put_down", yes },
      unguessed ? { type: "guess", about: unguessed, yes } : { type: "put_guesses_down" },
      { type: "nominate", seat: phase.candidates?.[0] },
      { type: "next_card" },
      { type: "judge", right: yes },
      { type: "carry_on" },
      { type: "pay_up" },
    ];
    return moves.find(({ type }) => may.includes(type));
  }

  #allAlike() {
    const shown = ({ view: { common } }) => JSON.stringify([common.step, common.game?.phase]);
    return new Promise((alike) => {
      const look = () => new Set(this.devices.map(shown)).size === 1 && alike();
      let soon;
      this.#changed = () => {
        clearImmediate(soon);
        soon = setImmediate(look);
      };
      this.#changed();
    });
  }
}
