"use client";

import { LoaderCircle } from "lucide-react";
import { Tooltip } from "radix-ui";
import { type ComponentProps, type MouseEvent, type ReactNode, useState } from "react";
import { classes } from "./classes.ts";
import { Link } from "./link.tsx";

const VARIANTS = {
  primary: "border-ink bg-ink text-paper not-aria-disabled:hover:bg-ink/85",
  secondary: "border-line-strong bg-surface text-ink not-aria-disabled:hover:bg-sunken",
  quiet: "border-transparent text-muted not-aria-disabled:hover:bg-sunken not-aria-disabled:hover:text-ink",
};
const SIZES = { normal: "min-h-9 px-3.5", small: "min-h-8 px-2.5 text-[13px]", icon: "size-9" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string | undefined;
}

export function buttonClasses({ variant = "secondary", size = "normal", className }: Look): string {
  return classes(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg border font-medium transition-colors",
    "aria-disabled:cursor-not-allowed aria-disabled:opacity-55 [&_svg]:size-4 [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

/** A double click is one act. By its second click, what is under the pointer may be another button altogether. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail <= 1) return;
  event.preventDefault();
  event.stopPropagation();
}

interface ButtonProps extends Look, Omit<ComponentProps<"button">, "disabled"> {
  /** There is no `disabled`: a button that cannot be used says why, on hover, focus and tap. */
  disabledBecause?: string | false | undefined;
  busy?: boolean;
}

export function Button({
  variant,
  size,
  className,
  disabledBecause,
  busy,
  onClick,
  children,
  ...props
}: ButtonProps) {
  const [explaining, setExplaining] = useState(false);
  const blocked = Boolean(disabledBecause || busy);
  const refuse = (event: MouseEvent) => {
    event.preventDefault();
    setExplaining(true);
  };
  return (
    <Tooltip.Provider delayDuration={150}>
      <Tooltip.Root open={explaining && Boolean(disabledBecause)} onOpenChange={setExplaining}>
        <Tooltip.Trigger
          type="button"
          {...props}
          aria-disabled={blocked || undefined}
          className={buttonClasses({
            variant,
            size,
            className: classes(className, busy && "[&>svg+svg]:hidden"),
          })}
          onClickCapture={ignoreSecondClick}
          onClick={blocked ? refuse : onClick}
          onPointerLeave={() => setExplaining(false)}
        >
          {busy && <LoaderCircle className="motion-safe:animate-spin" />}
          {children}
        </Tooltip.Trigger>
        <Bubble>{disabledBecause}</Bubble>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}

/** What a tooltip says. It goes inside a `Tooltip.Root`. */
export function Bubble({ children }: { children: ReactNode }) {
  return (
    <Tooltip.Portal>
      <Tooltip.Content
        sideOffset={6}
        collisionPadding={12}
        className="z-50 max-w-72 rounded-lg bg-ink px-3 py-1.5 text-paper text-xs shadow-lg"
      >
        {children}
      </Tooltip.Content>
    </Tooltip.Portal>
  );
}

export function ButtonLink({ variant, size, className, ...props }: Look & ComponentProps<typeof Link>) {
  return (
    <Link
      {...props}
      onClickCapture={ignoreSecondClick}
      className={buttonClasses({ variant, size, className })}
    />
  );
}
