import { useState } from "react";
import { FilePicker } from "@/upload/file-picker.tsx";
import { type PickedFile, uploadForm, whyNotSend } from "@/upload/picked-files.ts";
import { SectionField, TitleFields } from "./brief-fields.tsx";
import { type AnswerProps, AUDIENCE, isBlank, TOPIC } from "./brief-prompts.ts";
import { CreateForm } from "./create-form.tsx";

export function FromMaterial(props: AnswerProps) {
  const [material, setMaterial] = useState<PickedFile[]>([]);
  const [tried, setTried] = useState(false);
  const brief = isBlank(props.answers) ? undefined : props.answers;
  const untitled = brief !== undefined && !brief.title.trim();
  const build = () => {
    setTried(true);
    const name = brief ? undefined : material[0]?.path.replace(/\/.*|\.[^./]*$/, "").slice(0, 100);
    return untitled ? undefined : uploadForm({ name, brief, material });
  };
  return (
    <CreateForm
      build={build}
      tab="files"
      action="Upload and review"
      next="Nothing is spent yet. Next, you see what was made of each file."
      disabledBecause={whyNotSend(material)}
    >
      <FilePicker kind="material" files={material} onChange={setMaterial} />
      <div className="pt-2">
        <h2 className="font-semibold font-serif text-lg">A few words, if you like</h2>
        <p className="text-muted">
          What you leave blank is worked out from the material. What you write is never overwritten.
        </p>
      </div>
      <TitleFields {...props} problem={tried && untitled && "Add a title to go with your words."} />
      <SectionField {...props} prompt={TOPIC} />
      <SectionField {...props} prompt={AUDIENCE} />
    </CreateForm>
  );
}
