import type { ReactNode } from "react";
import { RunFrame } from "@/run/run-frame.tsx";

export default function RunLayout({ children }: { children: ReactNode }) {
  return <RunFrame>{children}</RunFrame>;
}
