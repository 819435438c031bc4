export { Progress as default } from "@/progress/progress.tsx";
