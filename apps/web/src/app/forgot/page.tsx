import type { Metadata } from "next";
import { ForgotScreen } from "@/account/forgot-screen.tsx";

export const metadata: Metadata = { title: "Reset your password" };

export default function ForgotPage() {
  return <ForgotScreen />;
}
