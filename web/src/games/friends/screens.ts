import type { Move, Private, Public, Settings } from "../../generated/friends";
import { cardKinds } from "../../text/en/friendsGuide";
import { highlights, refusals } from "../../text/en/friendsOutcomes";
import type { GameScreens } from "../screens";
import { FriendsTable } from "./FriendsTable";
import { Rules, SettingsForm } from "./guide";
import { HostTools } from "./HostTools";
import { intro } from "./intro";
import "./styles/cards.css";
import "./styles/board.css";
import "./styles/scoreboard.css";
import "./styles/spread.css";
import "./styles/teams.css";
import "./styles/court.css";
import "./styles/lightning.css";
import "./styles/intro.css";
import "./styles/squeeze.css";

const screens: GameScreens<Public, Private, Move, Settings> = {
  Table: FriendsTable,
  HostTools,
  SettingsForm,
  Rules,
  intro,
  highlight: (highlight, name) =>
    highlights[highlight.code]?.(highlight.seats.map(name), highlight) ?? { title: "", body: "" },
  cardKinds,
  refusals,
};

export default screens;
