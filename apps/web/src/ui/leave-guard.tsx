import { useRouter } from "next/navigation";
import { type ComponentProps, useEffect, useRef, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

const ABOUT_TO_LEAVE = "dogear:about-to-leave";

/** For a way out that is no link. It goes at once, unless a guard on the page has something to ask first. */
export function askBeforeLeaving(go: () => void): void {
  if (window.dispatchEvent(new CustomEvent(ABOUT_TO_LEAVE, { detail: go, cancelable: true }))) go();
}

/** For as long as it is rendered, a link, Back, a reload or closing the tab asks before anything typed is lost. */
export function LeaveGuard({ onDiscard }: { onDiscard?(): void }) {
  const router = useRouter();
  const [leaving, setLeaving] = useState<{ go(): void }>();
  const agreed = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const ask = (event: Event, go: () => void) => {
      event.preventDefault();
      setLeaving({ go });
    };
    const onClick = (event: MouseEvent) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      const elsewhere = link?.target || event.metaKey || event.ctrlKey || event.shiftKey;
      if (link && !elsewhere && link.href !== location.href) ask(event, () => router.push(link.href));
    };
    document.addEventListener("click", onClick, { capture: true, signal });
    window.addEventListener(
      ABOUT_TO_LEAVE,
      (event) => event instanceof CustomEvent && ask(event, event.detail),
      { signal },
    );
    window.addEventListener("beforeunload", (event) => agreed.current || event.preventDefault(), { signal });
    // Next answers Back without unloading the page, and only the Navigation API can hold that up.
    globalThis.navigation?.addEventListener(
      "navigate",
      (event) => {
        const { key } = event.destination;
        if (event.navigationType === "traverse" && event.cancelable && !agreed.current)
          ask(event, () => navigation.traverseTo(key));
      },
      { signal },
    );
    return () => listening.abort();
  }, [router]);

  if (!leaving) return null;
  const stay = () => setLeaving(undefined);
  const leave = () => {
    agreed.current = true;
    onDiscard?.();
    leaving.go();
    stay();
  };
  return (
    <DiscardDialog
      title="Leave without saving?"
      description="What you have typed here is not saved, and would be lost."
      onDiscard={leave}
      onClose={stay}
    />
  );
}

/** Asks before typing is thrown away. Enter keeps it. */
export function DiscardDialog({
  onDiscard,
  ...dialog
}: ComponentProps<typeof Dialog> & { onDiscard(): void }) {
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button onClick={onDiscard}>Discard my changes</Button>
          <Button variant="primary" data-autofocus onClick={dialog.onClose}>
            Keep editing
          </Button>
        </>
      }
    />
  );
}
