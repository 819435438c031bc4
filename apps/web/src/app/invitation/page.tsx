import type { Metadata } from "next";
import { LinkScreen } from "@/account/link-screen.tsx";

export const metadata: Metadata = { title: "Join the team" };

export default function InvitationPage() {
  return <LinkScreen />;
}
