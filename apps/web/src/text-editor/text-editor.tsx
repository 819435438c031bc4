import { Eye, PenLine } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { isMarkdown, type OpenDocument } from "@/document/open-document.ts";
import { Prose } from "@/document/prose.tsx";
import { type Editing, EditorFrame } from "@/editing/editor-frame.tsx";
import { AUDIENCE, OPTIONAL, TOPIC } from "@/new-course/brief-prompts.ts";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { insertImage, useAddImages } from "./add-images.ts";
import { ImageDialog } from "./image-dialog.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useCodeMirror } from "./use-code-mirror.ts";

const PANE = "h-[max(22rem,100dvh-30rem)] min-w-0";
/** The preview waits for a pause in the typing, since drawing a long lesson would hold up the keys. */
const PAUSE_MS = 150;

export function TextEditor({ editing }: { editing: Editing }) {
  const { slug, title } = useCourse();
  const api = useTRPCClient();
  const { opened, unsaved } = editing;
  const markdown = isMarkdown(opened);
  // The editor has only "\n". The server puts a Windows file's line ends back.
  const [initial] = useState(() => opened.text?.replace(/\r\n?/g, "\n") ?? starterText(opened, title));
  const [text, setText] = useState(typeof unsaved?.state === "string" ? unsaved.state : initial);
  const [previewed, setPreviewed] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setPreviewed, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  /** On a narrow screen, the preview takes the place of the text. */
  const [previewing, setPreviewing] = useState(false);
  const [picking, setPicking] = useState(false);

  const preview = useRef<HTMLElement>(null);
  const images = useAddImages(opened.documentId);
  const { ref, view } = useCodeMirror({
    text,
    isMarkdown: markdown,
    extensions: markdown ? images.extension : [],
    onChange(typed) {
      setText(typed);
      if (images.error) images.dismiss();
    },
    onScroll: (share) =>
      preview.current?.scrollTo({
        top: share * (preview.current.scrollHeight - preview.current.clientHeight),
      }),
  });
  const emptiness = text.trim() === "" ? "There is no text to save." : undefined;

  return (
    <EditorFrame
      editing={editing}
      state={text}
      mine={text}
      textOf={(doc) => doc.text ?? ""}
      changed={text !== initial}
      problem={images.isAdding ? "An image is still being added." : emptiness}
      question={<ErrorNotice error={images.error} className="shadow-lg" />}
      save={({ documentId, base }) => api.document.saveText.mutate({ slug, documentId, base, text })}
    >
      <div className="card overflow-hidden">
        <div className="flex flex-wrap items-center justify-end gap-x-3 border-b bg-paper px-2 py-1">
          <div className={classes("flex min-w-0 grow max-sm:basis-0", previewing && "max-lg:hidden")}>
            <Toolbar
              view={view}
              markdown={markdown}
              onImage={() => {
                // The dialog gives the focus back to where it was.
                view?.focus();
                setPicking(true);
              }}
            />
          </div>
          {markdown ? (
            <Button
              variant="quiet"
              size="small"
              className="lg:hidden"
              onClick={() => setPreviewing(!previewing)}
            >
              {previewing ? <PenLine /> : <Eye />} {previewing ? "Write" : "Preview"}
            </Button>
          ) : (
            <span className="truncate px-2 font-medium text-muted text-xs">{opened.path}</span>
          )}
        </div>
        <div className={classes("grid", markdown && "lg:grid-cols-2")}>
          {/* A phone zooms in on a field whose type is any smaller. */}
          <div
            ref={ref}
            className={classes(PANE, "text-base sm:text-[13px]", previewing && "max-lg:hidden")}
          />
          {markdown && (
            <section
              ref={preview}
              aria-label="Preview"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
              tabIndex={0}
              className={classes(
                PANE,
                "overflow-y-auto p-4 -outline-offset-2 sm:px-6 lg:border-l",
                !previewing && "max-lg:hidden",
              )}
            >
              <Prose text={previewed} path={opened.path} />
            </section>
          )}
        </div>
        {markdown && (
          <p aria-live="polite" className="border-t bg-paper px-4 py-1.5 text-muted text-xs">
            {hint(images, text)}
          </p>
        )}
      </div>
      {picking && view && (
        <ImageDialog
          doc={opened}
          onClose={() => setPicking(false)}
          onPick={(link, description) => {
            insertImage(view, view.state.selection.main.head, link, description);
            setPicking(false);
          }}
          onFiles={(files) => setPicking(!images.add(view, files))}
        />
      )}
    </EditorFrame>
  );
}

function hint({ isAdding, isAdded }: ReturnType<typeof useAddImages>, text: string): string {
  if (isAdding) return "Adding the image…";
  if (isAdded && text.includes("![]("))
    return "The image is added. Describe it between the square brackets, for those who cannot see it.";
  return "This is Markdown. Paste or drop an image to add it. Learners never see %% a comment like this %%.";
}

const LESSON = [
  "## Goal",
  "## Where you stand",
  "## Steps",
  "### 1.",
  "### 2.",
  "## Reflect",
  "## Review",
  "## Your two-minute action",
];

/** The headings of a document that has no text yet, so that nobody begins on a blank page. */
function starterText(doc: OpenDocument, courseTitle: string): string {
  if (doc.kind === "curriculum") {
    return `title: ${JSON.stringify(courseTitle)}\nmodules:\n  - title: "The first module"\n    lessons:\n      - title: "The first lesson"\n`;
  }
  if (!isMarkdown(doc)) return "";
  const lines =
    doc.kind === "brief"
      ? [
          `# Brief: ${courseTitle}`,
          ...[TOPIC, AUDIENCE, ...OPTIONAL].map(({ name }, index) => `## ${index + 1}. ${name}`),
        ]
      : [`# ${doc.title}`, ...(doc.kind === "lesson" ? LESSON : [])];
  return `${lines.join("\n\n")}\n\n`;
}
