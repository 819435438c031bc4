export { RunConversation as default } from "@/run/run-conversation.tsx";
