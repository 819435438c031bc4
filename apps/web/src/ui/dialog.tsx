"use client";

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type MouseEvent, type ReactNode, useRef, useState } from "react";
import { buttonClasses, ignoreSecondClick } from "./button.tsx";
import { classes } from "./classes.ts";

interface DialogProps {
  title: string;
  /** What will happen. Never just "Are you sure?". */
  description: ReactNode;
  onClose(): void;
  /** The buttons, the main one last. They stay in view while the body scrolls. */
  footer?: ReactNode;
  wide?: boolean | "two-columns";
  children?: ReactNode;
}

/** Open for as long as it is rendered. It hangs from the top, so that it does not jump as its content arrives. */
export function Dialog({ title, description, onClose, footer, wide, children }: DialogProps) {
  const [opener] = useState(() => globalThis.document?.activeElement);
  const content = useRef<HTMLDivElement>(null);

  /** Not the second half of the click that opened or shrank the dialog, and never over what is shown only once. */
  function closeFromBackdrop({ target, currentTarget, detail, button }: MouseEvent) {
    const isMeant = target === currentTarget && button === 0 && detail <= 1;
    if (isMeant && !content.current?.querySelector("[data-shown-once]")) onClose();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          onMouseDown={closeFromBackdrop}
          className="fixed inset-0 z-40 flex items-start justify-center bg-scrim p-2 sm:px-6 sm:py-[6vh]"
        >
          <Radix.Content
            ref={content}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={(event) => {
              // A second press of Enter must not land on a button that spends money.
              event.preventDefault();
              content.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
              if (!content.current?.contains(document.activeElement)) content.current?.focus();
            }}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={classes(
              "card relative flex max-h-full w-full flex-col shadow-2xl outline-none",
              wide === "two-columns" ? "max-w-5xl" : wide ? "max-w-3xl" : "max-w-lg",
            )}
          >
            <div className="p-5 pr-14 pb-4">
              <Radix.Title className="font-semibold font-serif text-xl">{title}</Radix.Title>
              <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>
            </div>
            {children && (
              <div className="space-y-4 overflow-y-auto px-5 pt-1 pb-5 empty:hidden">{children}</div>
            )}
            {footer && (
              <div className="flex flex-wrap items-center justify-end gap-2 rounded-b-xl border-t bg-paper px-5 py-3">
                {footer}
              </div>
            )}
            <Radix.Close
              aria-label="Close"
              onClickCapture={ignoreSecondClick}
              className={buttonClasses({
                variant: "quiet",
                size: "icon",
                className: "absolute top-3.5 right-3.5",
              })}
            >
              <X />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
