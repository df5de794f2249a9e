import type { ClientMessage, Hello, ServerMessage } from "../generated/room";

const PING_MS = 15_000;
const DOUBT_MS = 1500;
const ANSWER_MS = 2500;
const OPENING_MS = 6000;
const LONGEST_RETRY_MS = 2000;
const WAKING = ["visibilitychange", "focus", "online"];

export interface Listener {
  message(message: ServerMessage): void;
  /** `failures` counts the tries in a row on which the server said nothing. */
  lost(failures: number): void;
}

/** Safari throws, where others fail later, if a policy or a setting forbids the socket. */
function opened(address: string): WebSocket | null {
  try {
    return new WebSocket(address);
  } catch {
    return null;
  }
}

/** A WebSocket that notices when it is dead, and replaces itself until it is closed. */
export class Socket {
  private socket: WebSocket | null = null;
  private failures = 0;
  private deadline: number | undefined;
  private doubt: number | undefined;
  private retry: number | undefined;
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    for (const event of WAKING) addEventListener(event, this.wake);
    this.open();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    // Not every message is answered, so silence is first met with a ping.
    if (message.type === "ping") this.expectAnswer(ANSWER_MS);
    else this.doubt ??= setTimeout(() => this.ping(), DOUBT_MS);
  }

  close(): void {
    for (const event of WAKING) removeEventListener(event, this.wake);
    clearInterval(this.heartbeat);
    this.discard();
  }

  private open(): void {
    this.discard();
    const socket = opened(new URL("ws", location.href).href.replace(/^http/, "ws"));
    if (!socket) return void this.reopen();
    this.socket = socket;
    this.expectAnswer(OPENING_MS);
    socket.onopen = () => this.send(this.hello);
    socket.onclose = () => this.reopen();
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.expectNothing();
      this.listener.message(JSON.parse(data));
    };
  }

  private reopen(): void {
    this.discard();
    // The jitter keeps a whole room from knocking at the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.open(), wait);
    this.listener.lost(this.failures++);
  }

  private discard(): void {
    clearTimeout(this.retry);
    this.expectNothing();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private ping(): void {
    this.send({ type: "ping" });
  }

  private expectAnswer(within: number): void {
    this.deadline ??= setTimeout(() => this.reopen(), within);
  }

  private expectNothing(): void {
    clearTimeout(this.deadline);
    clearTimeout(this.doubt);
    this.deadline = this.doubt = undefined;
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.open();
  };
}
