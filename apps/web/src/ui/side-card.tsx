import type { ReactNode } from "react";

export function SideCard({
  title,
  badge,
  children,
}: {
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section aria-label={title} className="card space-y-2.5 p-4">
      <div className="flex h-5.5 items-center justify-between">
        <h2 className="font-semibold">{title}</h2>
        {badge}
      </div>
      {children}
    </section>
  );
}
