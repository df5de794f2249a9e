import { learnRefusals } from "../text";
import { paper, refusals } from "../text/en/topfive-paper";
import { Button, Loading, RefusalNote, Screen } from "../ui";
import { NewGame } from "./parts";
import { Scored } from "./Scored";
import { Setup } from "./Setup";
import { Typing } from "./Typing";
import { usePad } from "./usePad";
import "./paper.css";

learnRefusals(refusals);

export default function Paper() {
  const { scored, trouble, open, ...props } = usePad();
  const { started, typing, at } = props.pad;
  if (!scored) {
    return trouble ? (
      <Screen headline={paper.title}>
        <RefusalNote refusal={trouble} />
        <Button onClick={open}>{paper.retry}</Button>
        <NewGame rescore={props.rescore} />
      </Screen>
    ) : (
      <Loading />
    );
  }
  if (!started) return <Setup {...props} scored={scored} />;
  if (typing) return <Typing key={at} {...props} scored={scored} typing={typing} />;
  return <Scored key={at} {...props} scored={scored} />;
}
