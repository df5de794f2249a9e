import { useState } from "preact/hooks";
import { ask } from "../../connection";
import { hosting, own, room } from "../../connection/view";
import type { AnyScreens } from "../../games/manifest";
import type { LobbyView } from "../../generated/room";
import { text } from "../../text";
import { andThen, Button, Choice, Field, Fold, Form } from "../../ui";

const { lobby: words } = text;

type Kinds = AnyScreens["cardKinds"];

/** Where guests write cards for the next game, and the host reads those that need it. */
export function OwnCards({ kinds, lobby }: { kinds: Kinds; lobby: LobbyView }) {
  if (!room.value?.options.guest_cards) return null;
  return (
    <>
      <ToApprove />
      <Fold icon="pen" title={words.ownCards}>
        <CardForm key={lobby.chosen} kinds={kinds} />
        <MyCards />
        {lobby.cards_written > 0 && <p class="muted">{words.cardsWritten(lobby.cards_written)}</p>}
      </Fold>
    </>
  );
}

function CardForm({ kinds }: { kinds: Kinds }) {
  const [kind, setKind] = useState(kinds[0]?.kind);
  const [card, setCard] = useState("");
  const needsApproval = !room.value?.options.adult && !hosting.value;
  const write = () => andThen(ask({ type: "write_card", text: card, kind }), () => setCard(""));
  return (
    <Form submit={words.addCard} disabled={!card.trim()} onSubmit={write}>
      {kinds.length > 1 && (
        <Choice
          label={words.cardKind}
          value={kind}
          onChange={setKind}
          options={kinds.map(({ kind, label }) => ({ value: kind, label }))}
        />
      )}
      <Field
        label={words.cardText}
        note={needsApproval ? words.ownCardsApproval : words.ownCardsNote}
        placeholder={kinds.find((other) => other.kind === kind)?.example}
        autoCapitalize="sentences"
        value={card}
        onChange={setCard}
      />
    </Form>
  );
}

function Drop({ card, label }: { card: number; label: string }) {
  const drop = () => ask({ type: "drop_card", card });
  return <Button kind="danger" icon="bin" label={label} onClick={drop} />;
}

function MyCards() {
  const cards = own.value?.cards ?? [];
  if (cards.length === 0) return null;
  return (
    <ul class="stack written">
      {cards.map((card) => (
        <li key={card.id}>
          <p dir="auto">{card.text}</p>
          {!card.approved && <span class="tag">{words.awaitingApproval}</span>}
          <Drop card={card.id} label={words.dropCard(card.text)} />
        </li>
      ))}
    </ul>
  );
}

function ToApprove() {
  const cards = hosting.value?.cards_to_approve ?? [];
  if (cards.length === 0) return null;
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
            <Drop card={card.id} label={words.turnDown(card.text)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
