import { lift } from "../../connection";
import { myPlayers, own, step } from "../../connection/view";
import { text } from "../../text";
import { Avatar, Button, Name, nameOf, SandTimer, Screen } from "../../ui";
import { actingSeat, inHand, switchTo } from "./useTable";

const { frame } = text;

/** What a shared device shows between one player's secrets and the next's. */
export function Curtain({ seat, onPeek }: { seat: string; onPeek(): void }) {
  return (
    <Screen
      class="interlude curtain"
      headline={frame.passTo(nameOf(seat))}
      dock={
        <>
          <Button key={seat} size="big" onClick={() => lift(seat)}>
            {frame.lift(nameOf(seat))}
          </Button>
          <Button kind="quiet" icon="eye" onClick={onPeek}>
            {frame.showTable}
          </Button>
        </>
      }
    >
      <Avatar key={seat} seat={seat} size={8} />
      <p>{frame.curtainNote}</p>
      <SandTimer />
    </Screen>
  );
}

/** Who a shared device is acting for, and a way to change that. */
export function SeatSwitcher() {
  const sharing = myPlayers.value;
  if (sharing.length < 2) return null;
  const curtained = own.value?.curtained;
  const [holder] = inHand.value;
  if (!curtained && holder && inHand.value.length === 1) {
    return (
      <div class="switcher">
        <span class="chip">
          <Avatar seat={holder} />
          <Name seat={holder} />
        </span>
        <Button kind="quiet" size="small" icon="lock" onClick={() => lift(null)}>
          {frame.dropCurtain}
        </Button>
      </div>
    );
  }
  return (
    <fieldset class="switcher">
      <legend class="unseen">{frame.playingAs}</legend>
      {sharing.map(({ id, name }) => (
        <Button
          key={id}
          kind="secondary"
          size="small"
          label={curtained ? frame.lift(name) : frame.playAs(name)}
          disabled={curtained && own.value?.down.includes(id)}
          pressed={curtained ? undefined : id === actingSeat.value}
          onClick={() => (curtained ? lift(id) : switchTo(id))}
        >
          <Avatar seat={id} size={1.6} />
          <span class="name">{curtained ? frame.lift(name) : name}</span>
          {step.value?.waiting_on.includes(id) && <span class="switcher-awaited" />}
        </Button>
      ))}
    </fieldset>
  );
}
