import { StoragePage } from "@/storage/storage-page.tsx";

export const metadata = { title: "Storage" };

export default StoragePage;
