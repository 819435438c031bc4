import { ModelPage } from "@/model/model-page.tsx";

export const metadata = { title: "Model" };

export default ModelPage;
