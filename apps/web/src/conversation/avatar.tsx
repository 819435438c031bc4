import { classes } from "@/ui/classes.ts";

/** Colour is kept for status. An agent's fill differs from its parent's, and one of a numbered series has none. */
export function Avatar({ id, name }: { id: string; name: string }) {
  const [initial = ""] = name;
  const number = /(?<=\D)\d{1,2}$/.exec(name)?.[0];
  const fill = id.split("/").length % 2 === 1 ? "bg-ink text-paper" : "bg-line-strong";
  return (
    <span
      aria-hidden="true"
      className={classes(
        "mt-0.5 grid size-8 shrink-0 place-items-center rounded-full font-semibold text-xs uppercase",
        number ? "border border-line-strong" : fill,
      )}
    >
      {initial}
      {number}
    </span>
  );
}
