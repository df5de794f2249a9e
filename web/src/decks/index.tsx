import { route } from "../app/route";
import { DeckEditor } from "./DeckEditor";
import { ShelfPage } from "./ShelfPage";

/** `#/decks` is the shelf, and `#/decks/<id>` one deck. */
export default function Decks() {
  const id = route.value && location.hash.match(/^#\/decks\/(\w+)/)?.[1];
  return id ? <DeckEditor key={id} id={id} /> : <ShelfPage />;
}
