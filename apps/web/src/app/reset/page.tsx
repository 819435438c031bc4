import type { Metadata } from "next";
import { LinkScreen } from "@/account/link-screen.tsx";

export const metadata: Metadata = { title: "Choose a new password" };

export default function ResetPage() {
  return <LinkScreen />;
}
