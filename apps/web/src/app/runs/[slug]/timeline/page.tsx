export { Timeline as default } from "@/timeline/timeline.tsx";
