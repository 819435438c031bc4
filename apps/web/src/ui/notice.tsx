import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { explainError } from "@/api/explain-error.ts";
import { Button } from "./button.tsx";
import { classes, TONES, type Tone } from "./classes.ts";
import { Sentence } from "./sentence.tsx";

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  /** The one next move. */
  action?: ReactNode;
  className?: string | undefined;
  children?: ReactNode;
}

export function Notice({
  tone = "neutral",
  icon: Icon = ICONS[tone],
  title,
  action,
  className,
  children,
}: NoticeProps) {
  const { soft, border, text } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={classes(
        "flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border px-4 py-3",
        soft,
        border,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-64 gap-3">
        <Icon className={classes("mt-0.5 size-4 shrink-0", text)} />
        <div className="min-w-0 flex-1 space-y-0.5">
          {title && <p className="font-semibold">{title}</p>}
          {children && <div>{typeof children === "string" ? <Sentence>{children}</Sentence> : children}</div>}
        </div>
      </div>
      {action && <div className="flex flex-wrap gap-2 max-sm:pl-7">{action}</div>}
    </div>
  );
}

interface ErrorNoticeProps {
  error: unknown;
  onRetry?(): void;
  className?: string;
}

/** The API's cause and next move. With no error it renders nothing. */
export function ErrorNotice({ error, onRetry, className }: ErrorNoticeProps) {
  if (!error) return null;
  const { message, hint } = explainError(error);
  return (
    <Notice
      tone="danger"
      className={className}
      title={<Sentence>{message}</Sentence>}
      action={
        onRetry && (
          <Button size="small" onClick={() => onRetry()}>
            Try again
          </Button>
        )
      }
    >
      {hint}
    </Notice>
  );
}
