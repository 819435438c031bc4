import { classes } from "./classes.ts";

/** A model's or a program's text of any length, exactly as it is. `className` bounds its height. */
export function ScrollingText({ className, children }: { className: string; children: string }) {
  return (
    <div
      dir="auto"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
      tabIndex={0}
      className={classes(
        "wrap-anywhere overflow-y-auto whitespace-pre-wrap rounded-lg bg-paper p-3 leading-relaxed -outline-offset-2",
        className,
      )}
    >
      {children}
    </div>
  );
}
