export function Initial({ of }: { of: string }) {
  return (
    <span
      aria-hidden="true"
      className="grid size-8 shrink-0 place-items-center rounded-full border bg-sunken font-semibold font-serif text-ink uppercase"
    >
      {Array.from(of)[0]}
    </span>
  );
}
