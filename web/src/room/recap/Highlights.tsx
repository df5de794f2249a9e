import { tv } from "../../connection/view";
import { text } from "../../text";
import { Button, Face } from "../../ui";
import { useSlides } from "../useSlides";
import type { Talk } from "./finishedGame";

const MOST_FACES = 3;
const CARDS_ON_TV = 4;
/** About what fits above the chart, counting a card's title and margins as text. */
const CHARACTERS_ON_TV = 460;
const CHARACTERS_A_CARD = 55;
const SECONDS_A_PAGE = 12;

export function Highlights({ talk }: { talk: readonly Talk[] }) {
  if (talk.length === 0) return null;
  return tv.value ? <Pages pages={paginate(talk)} /> : <Cards talk={talk} />;
}

function paginate(talk: readonly Talk[]): Talk[][] {
  const size = (page: Talk[]) =>
    page.reduce((sum, { body }) => sum + CHARACTERS_A_CARD + body.length, 0);
  const pages: Talk[][] = [];
  for (const card of talk) {
    const page = pages[pages.length - 1];
    if (page && page.length < CARDS_ON_TV && size([...page, card]) <= CHARACTERS_ON_TV) {
      page.push(card);
    } else {
      pages.push([card]);
    }
  }
  return pages;
}

/** A TV cannot scroll, so it turns the pages. */
function Pages({ pages }: { pages: Talk[][] }) {
  const { at, next } = useSlides(SECONDS_A_PAGE);
  const page = at % pages.length;
  return (
    <div class="highlight-pages">
      <Cards key={page} talk={pages[page] ?? []} />
      {pages.length > 1 && (
        <Button kind="quiet" size="small" icon="right" onClick={next}>
          {text.recap.page(page + 1, pages.length)}
        </Button>
      )}
    </div>
  );
}

function Cards({ talk }: { talk: readonly Talk[] }) {
  return (
    <ul class="highlights" aria-label={text.recap.highlights}>
      {talk.map(({ title, body, faces }, index) => (
        <li key={index} class="card" style={{ "--order": index }}>
          <div>
            <b class="eyebrow">{title}</b>
            <p>{body}</p>
          </div>
          {faces.slice(0, MOST_FACES).map(({ id, avatar, colour }) => (
            <Face key={id} avatar={avatar} colour={colour} />
          ))}
        </li>
      ))}
    </ul>
  );
}
