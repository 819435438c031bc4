import { classes } from "@/ui/classes.ts";

/** Colour is kept for status, so speakers are told apart by their initials, and their depth in the tree by the fill. */
export function Avatar({ id, name }: { id: string; name: string }) {
  const [initial = ""] = name;
  return (
    <span
      aria-hidden="true"
      className={classes(
        "mt-0.5 grid size-8 shrink-0 place-items-center rounded-full font-semibold text-xs uppercase",
        id.split("/").length % 2 === 1 ? "bg-ink text-paper" : "border border-line-strong bg-sunken",
      )}
    >
      {initial}
      {/(?<=\D)\d{1,2}$/.exec(name)?.[0]}
    </span>
  );
}
