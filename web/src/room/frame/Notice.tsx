import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce, classes, Icon, type IconName } from "../../ui";

interface NoticeProps {
  icon: IconName;
  says: string;
  /** Someone is waiting on it, so it stays in sight as the page scrolls. */
  urgent?: boolean;
  /** It lies over the page, and takes no taps. */
  floating?: boolean;
  /** The buttons that deal with it. */
  children?: ComponentChildren;
}

export function Notice({ icon, says, urgent, floating, children }: NoticeProps) {
  useEffect(() => announce(says), [says]);
  return (
    <div class={classes("notice", urgent && "notice-urgent", floating && "notice-floating")}>
      <p>
        <Icon name={icon} />
        <span>{says}</span>
      </p>
      {children}
    </div>
  );
}
