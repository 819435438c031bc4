import { useState } from "react";
import { FilePicker } from "@/upload/file-picker.tsx";
import { type PickedFile, uploadForm, whyNotSend } from "@/upload/picked-files.ts";
import { CreateForm } from "./create-form.tsx";

const LAYOUT = [
  ["COURSE-BRIEF.md", "Who it is for, and how it should sound"],
  ["curriculum.yaml", "Its modules and lessons"],
  ["lessons/", "Those already written, which are kept"],
  ["assessments/", "Quizzes and a final project"],
  ["sources/", "Material for the lessons to draw on"],
];

export function FromFolder() {
  const [folder, setFolder] = useState<PickedFile[]>([]);
  const build = () => {
    const [only, ...others] = folder;
    const name = others.length === 0 ? only?.path.match(/^([^/]+)\.zip$/i)?.[1] : undefined;
    return uploadForm({ name, folder });
  };
  return (
    <CreateForm
      build={build}
      tab="files"
      action="Import and review"
      next="Importing is free. Next, you see what was made of each file."
      disabledBecause={whyNotSend(folder)}
    >
      <FilePicker kind="folder" files={folder} onChange={setFolder} />
      <div className="pt-2">
        <h2 className="font-semibold font-serif text-lg">What Dogear looks for</h2>
        <p className="text-muted">
          It need not have them all, and the names may differ. Other files are kept as they are.
        </p>
        <dl className="mt-3 grid grid-cols-[auto_1fr] items-baseline gap-x-6 gap-y-1.5">
          {LAYOUT.map(([path, about]) => (
            <div key={path} className="contents">
              <dt className="font-mono text-[13px]">{path}</dt>
              <dd className="text-muted">{about}</dd>
            </div>
          ))}
        </dl>
      </div>
    </CreateForm>
  );
}
