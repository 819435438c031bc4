import { LIMITS, megabytes } from "@dogear/formats/limits";
import { legibleAccent, readColour } from "@dogear/formats/publishing/accent";
import { ImagePlus } from "lucide-react";
import { useRef, useState } from "react";
import { imageAddress } from "@/course/paths.ts";
import { Button } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { IMAGE_ENDINGS, readDataUrl } from "@/ui/local-files.ts";
import type { Draft, DraftImage } from "./publishing-draft.ts";

/** As a learner's page has them. They do not follow the dashboard's own scheme, since both are shown at once. */
const SCHEMES = [
  { scheme: "light", name: "In light", paper: "#fffdf9", ink: "#22201c" },
  { scheme: "dark", name: "In dark", paper: "#171614", ink: "#eeeae2" },
] as const;

export function AccentField(props: {
  value: string;
  problem: string | undefined;
  onChange(value: string): void;
}) {
  const { value, problem, onChange } = props;
  return (
    <div className="flex items-start gap-2">
      <TextField
        label="Accent colour"
        name="accent"
        className="min-w-0 flex-1"
        hint="For headings, links and buttons. Dogear darkens or lightens it until it is easy to read."
        placeholder="#2a59b8"
        autoComplete="off"
        spellCheck={false}
        {...{ value, problem }}
        onChange={({ target }) => onChange(target.value)}
      />
      <input
        type="color"
        aria-label="Pick a colour"
        className="mt-6.5 h-9 w-12 cursor-pointer rounded-lg border border-line-strong bg-surface p-1"
        value={readColour(value.trim()) ?? "#2a59b8"}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

export function ImageField(props: { label: string; image: DraftImage; onChange(image: DraftImage): void }) {
  const { label, image, onChange } = props;
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  function take(file: File | undefined): void {
    if (!file) return;
    if (file.size > LIMITS.imageBytes) {
      setProblem(`${file.name} is larger than ${megabytes(LIMITS.imageBytes)}. Choose a smaller one.`);
      return;
    }
    setProblem(undefined);
    readDataUrl(file).then(
      (dataUrl) => onChange({ path: file.name, dataUrl }),
      (error) => setProblem(`${error.message} Choose it again.`),
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <input
        ref={picker}
        type="file"
        hidden
        accept={IMAGE_ENDINGS}
        onChange={({ target }) => {
          take(target.files?.[0]);
          target.value = "";
        }}
      />
      <div className="flex gap-2">
        <Button onClick={() => picker.current?.click()}>
          <ImagePlus />
          {image.path ? "Replace" : "Choose an image"}
        </Button>
        {image.path && (
          <Button variant="quiet" onClick={() => onChange({ path: "" })}>
            Remove
          </Button>
        )}
      </div>
      <p role="status" className={`wrap-anywhere mt-1.5 text-xs ${problem ? "text-warn" : "text-muted"}`}>
        {problem ?? (image.path || "PNG and JPEG show in every format.")}
      </p>
    </fieldset>
  );
}

export function CoverPreview({ slug, title, draft }: { slug: string; title: string; draft: Draft }) {
  const accent = legibleAccent(draft.accent.trim());
  const shown = ({ path, dataUrl }: DraftImage, className: string) => {
    const src = dataUrl ?? imageAddress(slug, "", encodeURIComponent(path));
    return path && <PreviewImage key={src} src={src} className={className} />;
  };
  return (
    <div className="grid grid-cols-2 gap-3">
      {SCHEMES.map(({ scheme, name, paper, ink }) => (
        <figure key={scheme} className="flex min-w-0 flex-col">
          <div
            dir="auto"
            className="min-h-60 flex-1 space-y-2 rounded-xl border p-3.5 font-serif"
            style={{ background: paper, color: ink }}
          >
            {shown(draft.logo, "max-h-7 max-w-3/5")}
            <p
              className="border-b-2 pb-1.5 font-semibold text-lg leading-tight"
              style={{ color: accent?.[scheme], borderColor: accent?.[scheme] ?? "transparent" }}
            >
              {title}
            </p>
            <p className="text-xs">{draft.author}</p>
            {shown(draft.cover, "mx-auto max-h-40")}
          </div>
          <figcaption className="mt-1.5 text-center text-muted text-xs">{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function PreviewImage({ src, className }: { src: string; className: string }) {
  const [failed, setFailed] = useState(false);
  if (failed) return <p className="font-sans text-xs italic">This file is missing, or is not an image.</p>;
  return <img src={src} alt="" className={`bg-[#fff] ${className}`} onError={() => setFailed(true)} />;
}
