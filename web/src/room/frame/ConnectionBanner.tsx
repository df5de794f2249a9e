import { link } from "../../connection";
import { text } from "../../text";
import { Icon } from "../../ui";

/** It floats, so that losing the connection moves nothing under a thumb. */
export function ConnectionBanner() {
  return (
    <div class="banner-rail" role="status">
      {link.value === "lost" && (
        <p class="banner">
          <Icon name="wifi" />
          {text.frame.reconnecting}
        </p>
      )}
    </div>
  );
}
