import type { Metadata } from "next";
import { GuestScreen } from "@/guest/guest-screen.tsx";

export const metadata: Metadata = { title: "A shared course" };

export default function SharedPage() {
  return <GuestScreen />;
}
