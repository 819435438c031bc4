export function Logo({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={className}>
      <path d="M6 2h7l8 8v9a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3Z" className="fill-ink" />
      <path d="m13 2 8 8h-6a2 2 0 0 1-2-2Z" className="fill-fold" />
    </svg>
  );
}
