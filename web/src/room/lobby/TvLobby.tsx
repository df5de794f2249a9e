import { common, isHost, room } from "../../connection/view";
import { text } from "../../text";
import { Button, Icon, Screen } from "../../ui";
import { InvitationCard } from "../door/Invitation";
import { showAsTv } from "../frame/becomingTheTv";
import { GameShelf } from "./GameShelf";
import { crowd, Guests, useNobodyArrives } from "./Guests";
import { Start, Status } from "./Start";
import "./tv.css";

const { lobby: words } = text;

export function TvLobby() {
  const lobby = common.value?.lobby;
  const nobodyArrives = useNobodyArrives();
  if (!lobby) return null;
  return (
    <div class={`tv-lobby tv-lobby-${crowd()}`}>
      <div class="tv-lobby-door stack">
        <div class="card">
          <InvitationCard />
        </div>
        {nobodyArrives && <small class="muted">{words.firewallShort}</small>}
        {lobby.cards_in_play > 0 && (
          <small>
            <Icon name="cards" /> {words.cardsInPlay(lobby.cards_in_play)}
          </small>
        )}
        {isHost.value && (
          <Button kind="secondary" size="small" icon="sliders" onClick={() => showAsTv(false)}>
            {words.prepare}
          </Button>
        )}
      </div>
      <Screen
        headline={room.value?.options.locked ? words.tvLocked : words.tvHeadline}
        eyebrow={<Status lobby={lobby} />}
        aside={<Start lobby={lobby} />}
      >
        <Guests />
      </Screen>
      <GameShelf lobby={lobby} />
    </div>
  );
}
