export { PublishingPage as default } from "@/publishing/publishing-page.tsx";
