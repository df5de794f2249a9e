const SCRIBBLES = [34, 24, 38, 20, 29];

export function Cover() {
  return (
    <svg viewBox="-55 -50 110 100" aria-hidden="true">
      <path d="M-400-200h800v400h-800z" fill="#2a9d8f" />
      <g fill="none" stroke="#fff" stroke-width="16" opacity=".12">
        {[56, 92, 128, 164].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
      </g>
      <g transform="rotate(-7)" stroke-linecap="round">
        <rect x="-37" y="-35" width="68" height="80" rx="6" fill="#2b1630" opacity=".3" />
        <rect x="-38" y="-39" width="68" height="80" rx="6" fill="#fff6e5" />
        {SCRIBBLES.map((length, row) => (
          <g key={row} transform={`translate(0 ${row * 14 - 27})`}>
            <circle cx="-27" r="5" fill="#f4b942" />
            <path d={`M-16 0h${length}`} stroke="#2b1630" stroke-width="3.5" />
          </g>
        ))}
        <path d="M-34 4l60-6" stroke="#e0402a" stroke-width="3" />
      </g>
      <g transform="translate(27 -5) rotate(32)">
        <path d="M0 0l-5-11h10z" fill="#f6d9a8" />
        <path d="M0 1l-2-5h4z" fill="#2b1630" />
        <path d="M-5-11v-24h10v24z" fill="#f4b942" />
        <path d="M-5-35v-3q5-6 10 0v3z" fill="#f2688f" />
      </g>
    </svg>
  );
}
