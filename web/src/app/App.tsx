import { effect } from "@preact/signals";
import { tv } from "../connection/view";
import { Home } from "../home/Home";
import { Room } from "../room/Room";
import { text } from "../text";
import { Icon, Loading, Logo } from "../ui";
import { preferences } from "../ui/preferences";
import { pages } from "./pages";
import { route } from "./route";
import { usePart } from "./usePart";
import "./frame.css";

effect(() => {
  const { classList } = document.documentElement;
  classList.toggle("tv", tv.value);
  classList.toggle("large-text", preferences.largeText.value && !tv.value);
});

export function App() {
  const here = route.value;
  if (here.to === "room") {
    return <Room key={here.code} code={here.code} display={here.display} offer={here.key} />;
  }
  return here.to === "page" && pages.has(here.name) ? <Page name={here.name} /> : <Home />;
}

function Page({ name }: { name: string }) {
  const Content = usePart(pages.get(name)?.load);
  return (
    <div class="frame">
      <header class="bar">
        <a class="button button-quiet" href="#/">
          <Icon name="left" />
          {text.home.back}
        </a>
        <Logo class="bar-end" />
      </header>
      <main class="stage">{Content ? <Content /> : <Loading />}</main>
    </div>
  );
}
