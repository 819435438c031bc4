import { WorkersPage } from "@/workers/workers-page.tsx";

export const metadata = { title: "Workers" };

export default WorkersPage;
