import { Check, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ErrorNotice } from "./notice.tsx";

export function Loading({ children = "Loading…" }: { children?: string }) {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-16 text-muted">
      <LoaderCircle className="size-4 motion-safe:animate-spin" />
      {children}
    </p>
  );
}

/** Stands in for data that has not come: why it could not be had, or else that it is on its way. */
export function NotLoaded({
  error,
  onRetry,
  children,
}: {
  error: unknown;
  onRetry(): void;
  children?: string;
}) {
  return error ? <ErrorNotice error={error} onRetry={onRetry} /> : <Loading>{children}</Loading>;
}

/** Beside a form's Save button. It is always there, so that a screen reader announces the word when it comes. */
export function SavedStatus({ saved }: { saved: boolean }) {
  return (
    <p role="status" className="flex flex-1 items-center gap-1.5 text-good">
      {saved && (
        <>
          <Check className="size-4" />
          Saved
        </>
      )}
    </p>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center rounded-xl border border-line-strong border-dashed px-6 py-14 text-center">
      <Icon className="size-7 text-muted" strokeWidth={1.5} />
      <h2 className="mt-3 font-semibold font-serif text-lg">{title}</h2>
      {children && <p className="mt-1 max-w-md text-muted">{children}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
