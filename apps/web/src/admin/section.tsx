import type { ReactNode } from "react";

interface SectionProps {
  title: string;
  intro?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, intro, action, children }: SectionProps) {
  return (
    <section aria-label={title} className="min-w-0 space-y-4">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72">
          <h2 className="font-semibold font-serif text-xl">{title}</h2>
          {intro && <p className="mt-1 max-w-3xl text-pretty text-muted">{intro}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: { name: string; value: string; note: ReactNode }[] }) {
  return (
    <dl className="card grid max-sm:divide-y sm:auto-cols-fr sm:grid-flow-col sm:divide-x">
      {figures.map(({ name, value, note }) => (
        <div key={name} className="px-4 py-3">
          <dt className="text-muted">{name}</dt>
          <dd className="font-semibold font-serif text-2xl tabular-nums">{value}</dd>
          <dd className="mt-0.5 text-muted text-xs">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
