import { AuditPage } from "@/audit/audit-page.tsx";

export const metadata = { title: "Audit" };

export default AuditPage;
