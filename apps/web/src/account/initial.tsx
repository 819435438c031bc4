export function Initial({ of }: { of: string }) {
  return (
    <span
      aria-hidden="true"
      // Drawn rather than written, so that it is no part of the visible label of a button around it.
      data-initial={Array.from(of)[0]}
      className="grid size-8 shrink-0 place-items-center rounded-full border bg-sunken font-semibold font-serif text-ink uppercase before:content-[attr(data-initial)]"
    />
  );
}
