/** A message from the API, in which commands stand between backticks. All of it stays text. */
export function Sentence({ children }: { children: string }) {
  return Array.from(children.matchAll(/`([^`]+)`|[^`]+|`/g), ({ 0: text, 1: command, index }) =>
    command ? (
      <code key={index} className="rounded bg-ink/8 px-1 py-px text-[0.9em]">
        {command}
      </code>
    ) : (
      text
    ),
  );
}
