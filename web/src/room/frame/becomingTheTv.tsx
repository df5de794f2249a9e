import { useEffect, useState } from "preact/hooks";
import { goToRoom } from "../../app/route";
import { ask, roomCode } from "../../connection";
import { randomKey } from "../../connection/device";
import { inTab } from "../../connection/storage";
import { isHost, myPlayers, room } from "../../connection/view";
import { text } from "../../text";
import { andThen, Button, RefusalNote, Sheet, useAction } from "../../ui";
import { Qr } from "../door/Invitation";

const { lobby } = text;

export function showAsTv(display: boolean): void {
  const hidden = room.value?.options.hide_code;
  goToRoom(roomCode.value ?? "", { display, hidden, replace: true });
}

/** Offers the host's controls to a phone, and turns this screen into the TV once it has them. */
export function MakeThisTheTv() {
  const [offer, setOffer] = useState(inTab.get("offer") || null);
  const { run, refusal } = useAction();
  const taken = offer !== null && !isHost.value;
  useEffect(() => {
    if (taken) showAsTv(true);
  }, [taken]);
  // A reload opens the sheet again, and leaving the lobby takes the offer back.
  useEffect(() => inTab.set("offer", offer ?? ""), [offer]);
  useEffect(
    () => () => {
      if (inTab.get("offer") && isHost.peek()) withdraw();
      inTab.set("offer", "");
    },
    [],
  );

  function begin(): void {
    const key = randomKey();
    setOffer(key);
    run(() => ask({ type: "offer_controls", key }));
  }

  /** A key that is no longer on show must not work. */
  function withdraw() {
    setOffer(null);
    return ask({ type: "offer_controls", key: null });
  }

  return (
    <>
      {isHost.value && (
        <Button kind="secondary" icon="tv" class="on-wide-screens" onClick={begin}>
          {lobby.makeTv}
        </Button>
      )}
      {offer && (
        <Sheet title={lobby.makeTvTitle} onClose={withdraw}>
          <p>{lobby.makeTvNote}</p>
          {refusal ? (
            <RefusalNote refusal={refusal} />
          ) : (
            <Qr label={lobby.controlsQr} offer={offer} />
          )}
          {myPlayers.value.length === 0 && (
            <Button kind="quiet" onClick={() => andThen(withdraw(), () => showAsTv(true))}>
              {lobby.keepControls}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
