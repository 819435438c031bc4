export { RunProgress as default } from "@/run/run-progress.tsx";
