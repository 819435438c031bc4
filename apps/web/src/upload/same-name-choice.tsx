import { list } from "@/format/words.ts";
import { RadioList } from "@/ui/radio-list.tsx";
import type { PickedFile } from "./picked-files.ts";

const NAMED_AT_MOST = 5;
const CHOICES = [
  { value: false, label: "Keep both", meaning: "A new file that differs gets a number in its name." },
  { value: true, label: "Replace", meaning: "The old file stays in the history, where it can be restored." },
];

/** What is inside a zip is not known here. Where that has a name in use, the answer is to keep both. */
export function namesInUse(picked: PickedFile[], stored: { path: string }[]): string[] {
  const fold = (path: string) => path.normalize().toLowerCase();
  const taken = new Set(stored.map(({ path }) => fold(path)));
  return picked.map(({ path }) => `sources/${path}`).filter((path) => taken.has(fold(path)));
}

interface SameNameChoiceProps {
  names: string[];
  replace: boolean;
  onChange(replace: boolean): void;
}

export function SameNameChoice({ names, replace, onChange }: SameNameChoiceProps) {
  const more = names.length > NAMED_AT_MOST ? [`${names.length - NAMED_AT_MOST} more`] : [];
  const legend = `The course already has ${list([...names.slice(0, NAMED_AT_MOST), ...more])}`;
  return <RadioList legend={legend} choices={CHOICES} value={replace} onChange={onChange} />;
}
