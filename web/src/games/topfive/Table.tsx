import { useLayoutEffect } from "preact/hooks";
import type { Move, Private, Public, Settings } from "../../generated/topfive";
import { refusals, scoring, settings } from "../../text/en/topfive";
import { highlights } from "../../text/en/topfive-guide";
import { andThen, Button } from "../../ui";
import type { GameScreens } from "../screens";
import { Choosing } from "./Choosing";
import { Groups } from "./Groups";
import { intro, Rules } from "./guide";
import { Inventing } from "./Inventing";
import { Reveal } from "./Reveal";
import { Scoring } from "./Scoring";
import { SettingsForm } from "./SettingsForm";
import { fillPersonX, type Props } from "./table";
import { Voting } from "./Voting";
import { Sorting, Writing } from "./Writing";
import "./theme.css";
import "./sheet.css";
import "./reveal.css";
import "./corrections.css";
import "./scores.css";
import "./wall.css";

function Table(props: Props) {
  const { phase } = props.game;
  useLayoutEffect(() => scrollTo(0, 0), [phase.type]);
  switch (phase.type) {
    case "choosing":
      return <Choosing {...props} phase={phase} />;
    case "inventing":
      return <Inventing {...props} phase={phase} />;
    case "writing":
      return <Writing {...props} phase={phase} />;
    case "sorting":
      return <Sorting {...props} phase={phase} />;
    case "revealing":
      return <Reveal {...props} phase={phase} />;
    case "voting":
      return <Voting {...props} phase={phase} />;
    case "scoring":
      return <Scoring {...props} phase={phase} />;
    case "over":
      return null;
  }
}

function HostTools({ game, playAsHost, close }: Props & { close(): void }) {
  return game.can_reopen ? (
    <Button
      kind="secondary"
      icon="pen"
      onClick={() => andThen(playAsHost({ type: "reopen" }), close)}
    >
      {scoring.reopen}
    </Button>
  ) : null;
}

export default {
  Table,
  Finale: Groups,
  HostTools,
  SettingsForm,
  Rules,
  intro,
  highlight({ code, seats, words, numbers }, name) {
    const names = seats.map(name);
    const theme = fillPersonX(words[0] ?? "", names[names.length - 1] ?? "");
    return highlights[code]?.({ names, theme, words, numbers }) ?? { title: "", body: "" };
  },
  cardKinds: [{ kind: "theme", label: settings.ownTheme, example: settings.ownThemeExample }],
  refusals,
} satisfies GameScreens<Public, Private, Move, Settings>;
