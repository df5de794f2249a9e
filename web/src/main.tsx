import "./ui";
import { render } from "preact";
import "./device/keyboard";
import "./device/remote";
import { App } from "./app/App";
import { unpackLink } from "./connection/arriving";

addEventListener("hashchange", unpackLink);
unpackLink().then(() => render(<App />, document.getElementById("app") as HTMLElement));
