import { CheckpointMenu } from "@/checkpoints/checkpoint-menu.tsx";

export default function CheckpointsPage() {
  return <CheckpointMenu />;
}
