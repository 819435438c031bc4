/** Whether there is a person to ask. */
export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** False where nobody can be asked. Ctrl+C at the question ends the command as it does anywhere else. */
export async function ask(question: string): Promise<boolean> {
  if (!canAsk()) return false;
  const { confirm, isCancel } = await import("@clack/prompts");
  const answer = await confirm({ message: question, initialValue: false, output: process.stderr });
  if (isCancel(answer)) process.exit(130);
  return answer;
}
