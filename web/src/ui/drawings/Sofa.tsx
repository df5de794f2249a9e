import { Face } from "./players";

type Sitter = { avatar: number; colour: number };

const REGULARS = [
  { avatar: 3, colour: 5 },
  { avatar: 8, colour: 8 },
  { avatar: 2, colour: 7 },
  { avatar: 12, colour: 6 },
];
const BUTTONS = [70, 115, 160, 205, 250];

/** Up to four avatars, settled in for the evening. */
export function Sofa({ sitters = REGULARS }: { sitters?: readonly Sitter[] }) {
  return (
    <div class="sofa" aria-hidden="true">
      <svg viewBox="0 0 320 128" aria-hidden="true">
        <ellipse cx="160" cy="122" rx="156" ry="6" fill="#0e0412" opacity=".5" />
        <path d="M36 106h14l-5 17h-6zM270 106h14l-3 17h-6z" fill="#c98a4b" />
        <path
          d="M30 90V40q0-26 30-26c40 0 60-12 100-12s60 12 100 12q30 0 30 26v50z"
          fill="#17665d"
          stroke="#c98a4b"
          stroke-width="4"
        />
        {BUTTONS.map((x) => (
          <circle key={x} cx={x} cy={20 + Math.abs(x - 160) / 14} r="2.5" fill="#0d453f" />
        ))}
        <rect x="24" y="92" width="272" height="17" rx="6" fill="#17665d" />
        <rect x="36" y="78" width="123" height="21" rx="9" fill="#2a9d8f" />
        <rect x="161" y="78" width="123" height="21" rx="9" fill="#2a9d8f" />
        <path
          d="M18 109V80a18 18 0 1 1 24-16v45zM302 109V80a18 18 0 1 0-24-16v45z"
          fill="#228578"
        />
        <path
          d="M24 58a5 5 0 1 0 5 5M296 58a5 5 0 1 1-5 5"
          fill="none"
          stroke="#0d453f"
          stroke-width="2.5"
          stroke-linecap="round"
        />
      </svg>
      <div class="sofa-sitters">
        {sitters.slice(0, REGULARS.length).map(({ avatar, colour }, index) => (
          <Face key={index} avatar={avatar} colour={colour} />
        ))}
      </div>
    </div>
  );
}
