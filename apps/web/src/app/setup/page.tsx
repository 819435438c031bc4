import type { Metadata } from "next";
import { LinkScreen } from "@/account/link-screen.tsx";

export const metadata: Metadata = { title: "Set up" };

export default function SetupPage() {
  return <LinkScreen />;
}
