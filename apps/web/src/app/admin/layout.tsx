import type { ReactNode } from "react";
import { AdminFrame } from "@/account/admin-frame.tsx";

export default function AdminLayout({ children }: { children: ReactNode }) {
  return <AdminFrame>{children}</AdminFrame>;
}
