/** Drawn by CSS, so that the letter is no part of the text of a button around it. */
export function Initial({ of }: { of: string }) {
  return (
    <span
      aria-hidden="true"
      data-initial={Array.from(of)[0]}
      className="grid size-8 shrink-0 place-items-center rounded-full border bg-sunken font-semibold font-serif text-ink uppercase before:content-[attr(data-initial)]"
    />
  );
}
