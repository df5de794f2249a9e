import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../drawings/Icon";

interface FoldProps {
  title: ComponentChildren;
  icon?: IconName;
  children: ComponentChildren;
}

/** Something that most people never need, folded away under its title. */
export function Fold({ title, icon, children }: FoldProps) {
  return (
    <details class="fold">
      <summary>
        {icon && <Icon name={icon} />}
        <span class="fold-title">{title}</span>
        <Icon name="down" />
      </summary>
      <div class="fold-body stack">{children}</div>
    </details>
  );
}
