import { useLayoutEffect } from "preact/hooks";
import { audience, tv } from "../../connection/view";
import type { AnyScreens } from "../../games/manifest";
import type { AudienceView, Leader } from "../../generated/room";
import { text } from "../../text";
import { Face, Fold, Icon } from "../../ui";
import "./audience.css";

const { audience: words } = text;
const LEADERS_BESIDE_ANSWERS = 1;

/** A band along the foot of a TV: what the audience said, or else who leads it. */
export function AudienceBand({ screens }: { screens: AnyScreens }) {
  const view = audience.value;
  const shown = tv.value && !!view?.size;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("with-audience", shown);
    return () => document.documentElement.classList.remove("with-audience");
  }, [shown]);
  if (!shown) return null;
  const listing = view.said.length > 0 && !screens.audienceSaid;
  return (
    <aside class="audience-band" aria-label={words.title}>
      {view.said.length > 0 ? (
        <Said view={view} screens={screens} />
      ) : (
        <p class="audience-size">
          <Icon name="eye" /> {words.size(view.size)}
          {view.answered !== null && ` · ${words.answered(view.answered)}`}
        </p>
      )}
      {view.leaders.length > 0 && <p class="audience-leading muted">{words.leading}</p>}
      <Leaders leaders={view.leaders.slice(0, listing ? LEADERS_BESIDE_ANSWERS : 3)} />
    </aside>
  );
}

/** The same, at the end of a phone's screen. */
export function AudiencePanel({ screens }: { screens: AnyScreens }) {
  const view = audience.value;
  if (tv.value || !view) return null;
  return (
    <>
      {view.said.length > 0 && (
        <aside class="audience-panel" aria-label={words.title}>
          <Said view={view} screens={screens} />
        </aside>
      )}
      {view.leaders.length > 0 && (
        <Fold icon="eye" title={words.leaders}>
          <Leaders leaders={view.leaders} />
        </Fold>
      )}
    </>
  );
}

function Said({ view: { said }, screens }: { view: AudienceView; screens: AnyScreens }) {
  if (screens.audienceSaid && said[0]) {
    return (
      <p class="audience-verdict">
        <Icon name="eye" /> {screens.audienceSaid(said[0])}
      </p>
    );
  }
  return (
    <>
      <p class="audience-size">
        <Icon name="eye" /> {words.wrote}
      </p>
      <ol class="audience-answers">
        {said.map((share) => (
          <li key={share.text}>
            <bdi>{share.text}</bdi> <b>{words.percent(share.percent)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function Leaders({ leaders }: { leaders: readonly Leader[] }) {
  if (leaders.length === 0) return null;
  return (
    <ol class="audience-leaders" aria-label={words.leaders}>
      {leaders.map(({ seat, name, avatar, colour, rank }) => (
        <li key={seat}>
          <Face avatar={avatar} colour={colour} />
          <bdi>{name}</bdi> <b>{rank.points}</b>
        </li>
      ))}
    </ol>
  );
}
