import type { ReactNode } from "react";
import { Logo } from "@/ui/logo.tsx";

interface EntranceCardProps {
  title: string;
  lead?: ReactNode;
  footnote?: ReactNode;
  children?: ReactNode;
}

export function EntranceCard({ title, lead, footnote, children }: EntranceCardProps) {
  return (
    <div className="mx-auto max-w-sm sm:mt-[10vh]">
      <p className="flex items-center justify-center gap-2 font-semibold font-serif text-2xl">
        <Logo className="size-8" />
        Dogear
      </p>
      <div className="card dog-ear mt-6 p-6">
        <h1 className="font-semibold font-serif text-xl">{title}</h1>
        {lead && <p className="mt-1 text-muted">{lead}</p>}
        {children && <div className="mt-5">{children}</div>}
      </div>
      {footnote && <p className="mt-4 px-4 text-center text-muted text-xs leading-5">{footnote}</p>}
    </div>
  );
}
