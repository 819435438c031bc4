export { ReviewPanel as default } from "@/conversation/review-panel.tsx";
