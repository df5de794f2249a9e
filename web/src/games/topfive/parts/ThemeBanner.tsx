import { classes } from "../../../ui";
import type { Picture } from "../generated";
import { writing } from "../text/en/play";
import { lengthClass } from "../view";

/** The round's theme: the centre of the screen when `big`, and otherwise a strip across it. */
export function ThemeBanner({ theme, big }: { theme: string; big?: boolean }) {
  return (
    <p class={classes("five-theme", big && "five-theme-big", lengthClass(theme, 45, 85))}>
      <span class="unseen">{writing.theme}: </span>
      <bdi>{theme}</bdi>
    </p>
  );
}

export function PictureCard({ picture }: { picture: Picture }) {
  return (
    <img
      class="five-picture"
      src={`pictures/${picture.name}.svg`}
      alt={picture.text}
      width={800}
      height={600}
    />
  );
}
