export { CheckpointMenu as default } from "@/checkpoints/checkpoint-menu.tsx";
