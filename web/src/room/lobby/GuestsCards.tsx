import { ask } from "../../connection";
import { common, hosting, room } from "../../connection/view";
import type { CardView } from "../../generated/room";
import { text } from "../../text";
import { Button, Confirm, Fold } from "../../ui";

const { lobby: words } = text;

export function Drop({ card, label }: { card: CardView; label: string }) {
  return (
    <Confirm
      round
      icon="bin"
      label={label}
      action={words.deleteCard}
      question={words.deleteQuestion}
      consequence={card.text}
      onConfirm={() => ask({ type: "drop_card", card: card.id })}
    />
  );
}

/** The cards that family play will not deal until the host has read them. */
export function ToApprove() {
  const cards = hosting.value?.cards_to_approve ?? [];
  if (cards.length === 0 || !room.value?.options.guest_cards) return null;
  return (
    <section class="panel stack">
      <h3>{words.toApprove}</h3>
      <ul class="stack written">
        {cards.map((card) => (
          <li key={card.id}>
            <p dir="auto">{card.text}</p>
            <Button
              icon="check"
              tone="mint"
              label={words.approve(card.text)}
              onClick={() => ask({ type: "approve_card", card: card.id })}
            />
            <Drop card={card} label={words.turnDown(card.text)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Those that will be dealt. It is folded, so that a host who plays can stay surprised. */
export function GuestsCards() {
  const cards = hosting.value?.cards_in_play ?? [];
  if (cards.length === 0 || !room.value?.options.guest_cards) return null;
  return (
    <Fold icon="eye" title={words.readCards(cards.length)}>
      <ul class="stack written">
        {cards.map((card) => (
          <li key={card.id}>
            <p dir="auto">{card.text}</p>
            {!room.value?.options.adult && common.value?.lobby && (
              <Button
                kind="secondary"
                icon="undo"
                label={words.holdBack(card.text)}
                onClick={() => ask({ type: "approve_card", card: card.id, approved: false })}
              />
            )}
            <Drop card={card} label={words.turnDown(card.text)} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
