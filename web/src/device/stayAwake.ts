const FRAME_MS = 1000;

/**
 * Plain HTTP has no wake lock, but a browser keeps the screen on for a live video. It has to be a
 * stream: WebKit ignores a file that is muted or loops, and one with sound would stop the music.
 */
function liveVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 16, 16);
  const frames = setInterval(draw, FRAME_MS);
  video.className = "awake";
  video.setAttribute("aria-hidden", "true");
  draw();
  video.srcObject = canvas.captureStream?.() ?? null;
  document.body.append(video);
  return {
    hold: () => video.paused && video.play().catch(() => {}),
    release() {
      clearInterval(frames);
      video.remove();
    },
  };
}

function wakeLock() {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  let held: WakeLockSentinel | undefined;
  return {
    hold() {
      if (held && !held.released) return;
      lock = navigator.wakeLock.request().then(
        (sentinel) => (held = sentinel),
        () => undefined,
      );
    },
    release: () => void lock.then((sentinel) => sentinel?.release()),
  };
}

/** Until the function that this returns is called. WebKit grants either only within a tap. */
export function stayAwake(): () => void {
  const { hold, release } = "wakeLock" in navigator ? wakeLock() : liveVideo();
  const events = ["click", "visibilitychange"];
  const renew = () => document.hidden || hold();
  renew();
  for (const event of events) document.addEventListener(event, renew);
  return () => {
    for (const event of events) document.removeEventListener(event, renew);
    release();
  };
}
