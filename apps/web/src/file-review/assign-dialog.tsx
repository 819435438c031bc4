import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { SelectField } from "@/ui/fields.tsx";
import { type Assignment, possibleRoles, type ReviewedFile } from "./describe-file.ts";

interface Option {
  value: string;
  label: string;
  assignment: Assignment;
  /** True of the file that has this role now. */
  holds?(file: ReviewedFile): boolean;
}

interface AssignDialogProps {
  file: ReviewedFile;
  files: ReviewedFile[];
  onClose(): void;
}

export function AssignDialog({ file, files, onClose }: AssignDialogProps) {
  const { slug, lessons } = useCourse();
  const assign = useMutation(useTRPC().files.assign.mutationOptions());
  const [value, setValue] = useState("");
  const { path } = file;
  const can = possibleRoles(file);

  const input = (kind: "brief" | "curriculum"): Option => ({
    value: kind,
    label: `The ${kind}`,
    assignment: { [kind]: path },
    holds: (other) => other.kind === kind,
  });
  const lesson = ({ id, title, readable }: (typeof lessons)[number]): Option => ({
    value: `lesson ${id}`,
    label: `Lesson ${id} · ${title}${readable ? " (written)" : ""}`,
    assignment: { lessons: { [path]: id } },
    holds: (other) => other.kind === "lesson" && other.lessonIds.includes(id),
  });
  const isUsed = file.match !== "unused" && file.kind !== "source";
  const options: Option[] = [
    ...(isUsed ? [{ value: "none", label: "Not a lesson", assignment: { lessons: { [path]: null } } }] : []),
    ...(can.curriculum ? [input("curriculum")] : []),
    ...(can.prose ? [input("brief"), ...lessons.map(lesson)] : []),
  ];
  const chosen = options.find((option) => option.value === value);
  const displaced = files.find((other) => other.documentId !== file.documentId && chosen?.holds?.(other));

  return (
    <ConfirmDialog
      title="What is this file?"
      description={<span className="wrap-anywhere">{path}</span>}
      onClose={onClose}
      confirm="Save"
      disabledBecause={!chosen && "Choose what the file is first."}
      mutation={assign}
      onConfirm={() => assign.mutate({ slug, ...chosen?.assignment }, { onSuccess: onClose })}
    >
      <SelectField
        label="It is"
        data-autofocus
        value={value}
        onChange={({ target }) => setValue(target.value)}
        hint={
          displaced
            ? `It takes the place of ${displaced.path}, which is kept as an unused file.`
            : "Your choice is remembered, and the file's text is not changed."
        }
      >
        <option value="" disabled>
          Choose…
        </option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
    </ConfirmDialog>
  );
}
