import { Report } from "@/report/report.tsx";

export default function ReportPage() {
  return <Report />;
}
