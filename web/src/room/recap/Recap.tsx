import type { ComponentChildren } from "preact";
import { roomCode } from "../../connection";
import { download, saveFile } from "../../connection/http";
import { tv } from "../../connection/view";
import type { AnyScreens } from "../../games/manifest";
import { text } from "../../text";
import { Button } from "../../ui";
import { Chart } from "./Chart";
import { finishers, nameIn, type Story } from "./finishedGame";
import { Highlights } from "./Highlights";
import { Podium } from "./Podium";
import "./podium.css";
import "./recap.css";

const { recap: words } = text;

interface RecapProps {
  story: Story;
  screens: AnyScreens;
  /** The game's number in the evening, if the room has kept it. */
  number: number | undefined;
  /** Shown under the podium. */
  children?: ComponentChildren;
}

export function Recap({ story, screens, number, children }: RecapProps) {
  const all = finishers(story);
  const talk = story.standings.highlights.map((highlight) => ({
    ...screens.highlight(highlight, (seat) => nameIn(story, seat)),
    faces: story.players.filter(({ id }) => highlight.seats.includes(id)),
  }));
  const file = `parlour-${story.game}`;
  const csv = `api/rooms/${roomCode.value}/games/${number}.csv`;

  async function savePicture() {
    const { paint } = await import("./savedPicture");
    saveFile(await paint(story, talk), `${file}.png`);
  }

  return (
    <div class="recap">
      <div class="recap-stage stack">
        <Podium all={all} />
        {children}
      </div>
      <div class="recap-talk stack">
        <Highlights talk={talk} />
        {all.some(({ progress }) => progress.length > 0) && <Chart all={all} />}
        {!tv.value && (
          <div class="row recap-saving">
            <Button kind="secondary" icon="save" onClick={savePicture}>
              {words.savePicture}
            </Button>
            {number !== undefined && (
              <Button
                kind="secondary"
                icon="save"
                onClick={() => download(`${file}.csv`, "GET", csv)}
              >
                {words.saveCsv}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
