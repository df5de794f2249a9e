import { learnRefusals } from "../../../text";
import { Button, Loading, RefusalNote, Screen } from "../../../ui";
import { paper, refusals } from "../text/en/pad";
import { NewGame } from "./parts";
import { Scored } from "./Scored";
import { Setup } from "./Setup";
import { Typing } from "./Typing";
import { usePad } from "./usePad";
import "./pad.css";

learnRefusals(refusals);

export default function ScorePad() {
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
