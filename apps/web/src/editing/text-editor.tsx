import { Eye, PenLine } from "lucide-react";
import { type UIEvent, useDeferredValue, useRef, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { isMarkdown, type OpenDocument } from "@/document/open-document.ts";
import { Prose } from "@/document/prose.tsx";
import { AUDIENCE, OPTIONAL, TOPIC } from "@/new-course/brief-prompts.ts";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { type Editing, EditorFrame } from "./editor-frame.tsx";

const PANE_TITLE =
  "flex h-10 items-center justify-between gap-3 border-b bg-paper px-4 font-medium text-muted text-xs";
const PANE = "h-[max(22rem,100dvh-27rem)]";

export function TextEditor({ editing }: { editing: Editing }) {
  const { slug, title } = useCourse();
  const api = useTRPCClient();
  const { opened } = editing;
  // A text area has only "\n". The server puts a Windows file's line ends back.
  const [initial] = useState(() => opened.text?.replace(/\r\n?/g, "\n") ?? starterText(opened, title));
  const [text, setText] = useState(initial);
  const previewed = useDeferredValue(text);
  /** On a narrow screen, the preview takes the place of the text. */
  const [previewing, setPreviewing] = useState(false);
  const markdown = isMarkdown(opened);
  const preview = useRef<HTMLElement>(null);
  const scrollAlong = ({ currentTarget: source }: UIEvent) => {
    const share = source.scrollTop / Math.max(1, source.scrollHeight - source.clientHeight);
    preview.current?.scrollTo({ top: share * (preview.current.scrollHeight - preview.current.clientHeight) });
  };
  const flip = (
    <Button
      variant="quiet"
      size="small"
      className="-mr-2.5 lg:hidden"
      onClick={() => setPreviewing(!previewing)}
    >
      {previewing ? <PenLine /> : <Eye />} {previewing ? "Write" : "Preview"}
    </Button>
  );

  return (
    <EditorFrame
      editing={editing}
      mine={text}
      textOf={(doc) => doc.text ?? ""}
      changed={text !== initial}
      problem={text.trim() === "" ? "There is no text to save." : undefined}
      save={({ documentId, base }) => api.document.saveText.mutate({ slug, documentId, base, text })}
    >
      <div className={classes("card grid overflow-hidden", markdown && "lg:grid-cols-2")}>
        <div className={classes("min-w-0", previewing && "max-lg:hidden")}>
          <div className={PANE_TITLE}>
            <span className="truncate">{markdown ? "Markdown" : opened.path}</span>
            {markdown && (
              <span className="font-mono font-normal max-lg:hidden">## heading · **bold** · - list</span>
            )}
            {markdown && flip}
          </div>
          <textarea
            aria-label="Text"
            dir="auto"
            spellCheck={markdown}
            onScroll={scrollAlong}
            value={text}
            onChange={({ target }) => setText(target.value)}
            className={classes(
              PANE,
              "block w-full resize-none rounded-bl-xl p-4 font-mono text-[13px] leading-relaxed -outline-offset-2",
            )}
          />
        </div>
        {markdown && (
          <div className={classes("min-w-0 lg:border-l", !previewing && "max-lg:hidden")}>
            <div className={PANE_TITLE}>Preview {flip}</div>
            <section
              ref={preview}
              aria-label="Preview"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
              tabIndex={0}
              className={classes(PANE, "overflow-y-auto p-4 -outline-offset-2 sm:px-6")}
            >
              <Prose text={previewed} path={opened.path} />
            </section>
          </div>
        )}
      </div>
    </EditorFrame>
  );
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
