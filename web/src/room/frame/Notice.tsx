import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce, classes, Icon, type IconName } from "../../ui";

interface NoticeProps {
  icon: IconName;
  says: string;
  /** Someone is waiting on it, so it stays in sight as the page scrolls. */
  urgent?: boolean;
  /** The buttons that deal with it. */
  children?: ComponentChildren;
}

export function Notice({ icon, says, urgent, children }: NoticeProps) {
  useEffect(() => announce(says), [says]);
  return (
    <div class={classes("notice", urgent && "notice-urgent")}>
      <p>
        <Icon name={icon} />
        <span>{says}</span>
      </p>
      {children}
    </div>
  );
}
