import { reveal } from "../../text/en/topfive";
import { rules, intro as words } from "../../text/en/topfive-guide";
import { Face } from "../../ui";
import { ScoreSheet } from "./ScoreSheet";
import { ThemeBanner } from "./ThemeBanner";

const SIMPLE_POINTS = [4, 3, 2, 1, 0];
const PRINTED_COLUMN = [2, 5, 8, 11, 14];
const SHEET = {
  victory: [6, 3, 11, 1, 0],
  complex: [8, 8, 19, 12, 14],
  highest: [2],
  crossed_out: 2,
  score: 10,
};

const ExampleSheet = () => (
  <ScoreSheet texts={words.exampleRows} sheet={SHEET} printed={PRINTED_COLUMN} />
);

const ExampleTheme = () => <ThemeBanner theme={words.exampleTheme} big />;

function ExampleList() {
  return (
    <ol class="card five-sheet five-rows">
      {words.exampleRows.map((text, row) => (
        <li key={text}>
          <span class="five-points">{SIMPLE_POINTS[row]}</span>
          <span class="five-written">{text}</span>
        </li>
      ))}
    </ol>
  );
}

function ExampleMatch() {
  return (
    <div class="card five-response">
      <div class="five-response-words">
        <h2 class="five-short">{words.exampleRows[0]}</h2>
      </div>
      <p class="five-sum">6</p>
      <ol class="five-arrivals five-crowd">
        {[4, 2].map((points) => (
          <li key={points}>
            <Face avatar={points} colour={points} size={3} />
            <b class="five-added">+{points}</b>
          </li>
        ))}
      </ol>
      <p class="five-caption">{reveal.adds(2, 4, 6)}</p>
    </div>
  );
}

export const intro = [
  { picture: ExampleTheme, caption: words.theme },
  { picture: ExampleList, caption: words.write },
  { picture: ExampleMatch, caption: words.match },
  { picture: ExampleSheet, caption: words.cross },
];

export function Rules() {
  return (
    <div class="stack five-rules">
      {rules.sections.map(({ title, book, house }) => (
        <section key={title} class="stack">
          <h3>{title}</h3>
          {book.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {house.map((paragraph) => (
            <p key={paragraph} class="muted">
              <span class="tag">{rules.houseRule}</span> {paragraph}
            </p>
          ))}
        </section>
      ))}
      <h3>{rules.example}</h3>
      <ExampleSheet />
      <p class="muted">{rules.houseNote}</p>
    </div>
  );
}
