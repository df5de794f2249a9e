import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { TapShield } from "./ui/controls/doubleTap";

render(
  [<App key="app" />, <TapShield key="shield" />],
  document.getElementById("app") as HTMLElement,
);
