import type { Metadata } from "next";
import { GuestScreen } from "@/sharing/guest-screen.tsx";

export const metadata: Metadata = { title: "A shared course" };

export default function SharedPage() {
  return <GuestScreen />;
}
