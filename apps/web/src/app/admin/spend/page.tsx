import { SpendPage } from "@/spend/spend-page.tsx";

export const metadata = { title: "Spend" };

export default SpendPage;
