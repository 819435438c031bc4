import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "./classes.ts";

/** For a bare control that has its own `aria-label`. */
export const CONTROL =
  "min-h-9 w-full rounded-lg border border-line-strong bg-surface px-3 py-1.5 placeholder:text-muted/75 focus-visible:-outline-offset-1 aria-invalid:border-warn";

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  problem?: string | false | undefined;
  /** Of the whole field. */
  className?: string | undefined;
}

type Wiring = Pick<ComponentProps<"input">, "id" | "className" | "aria-describedby" | "aria-invalid">;

function Field({
  label,
  hint,
  problem,
  className,
  children,
}: Labelled & { children(wiring: Wiring): ReactNode }) {
  const id = useId();
  const note = problem || hint;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block font-medium">
        {label}
      </label>
      {children({
        id,
        className: classes(CONTROL, "block"),
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": Boolean(problem),
      })}
      {note && (
        <p id={`${id}-note`} className={classes("mt-1.5 text-xs", problem ? "text-warn" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, problem, className, ...props }: Labelled & ComponentProps<"input">) {
  return (
    <Field {...{ label, hint, problem, className }}>{(wiring) => <input {...wiring} {...props} />}</Field>
  );
}

export function TextArea({
  label,
  hint,
  problem,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => <textarea rows={3} {...wiring} {...props} />}
    </Field>
  );
}

export function SelectField({
  label,
  hint,
  problem,
  className,
  ...props
}: Labelled & ComponentProps<"select">) {
  return (
    <Field {...{ label, hint, problem, className }}>{(wiring) => <select {...wiring} {...props} />}</Field>
  );
}

export function Checkbox({
  label,
  hint,
  className,
  ...props
}: Omit<Labelled, "problem"> & ComponentProps<"input">) {
  return (
    <label className={classes("flex cursor-pointer items-start gap-2.5", className)}>
      <input type="checkbox" {...props} className="mt-0.5 size-4 shrink-0" />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

interface FormProps {
  id?: string;
  /** Given a way to read each field by its name. */
  onSubmit(field: (name: string) => string): void;
  children: ReactNode;
}

export function Form({ id, onSubmit, children }: FormProps) {
  return (
    <form
      id={id}
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}
