import { FORMULA_STYLE } from "@dogear/formats/markdown/formulas";
import { DARK_LESSON_STYLE, LESSON_STYLE } from "@dogear/formats/markdown/lesson-style";
import { linkedPage } from "@dogear/formats/markdown/links";
import { readMarkdown } from "@dogear/formats/markdown/read-markdown";
import { type Place, renderLine, renderTree } from "@dogear/formats/markdown/render-tree";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { type ComponentProps, createElement, memo, use, useId, useState } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { documentPath, imageAddress } from "@/course/paths.ts";
import { CourseContext, useSlug } from "@/course/use-course.ts";
import { Link } from "@/ui/link.tsx";

const FRONT_MATTER =
  /^\s*---[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n)*["']?[\p{L}_][\p{L}\d_ -]*["']?:\s)(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)/u;
const OPENING_HEADING = /^\s*(?:<!--.*-->\s*|%%(?:(?!%%)[\s\S])*%%\s*)?# +(.*)\n?/;
/** Stands for the id of a page, until `Anchor` has looked the link up among the lessons as they now are. */
const PAGE = "page?";
const LABELS = { image: "Image", diagram: "Diagram", notes: "Notes" };

interface ProseProps {
  text: string;
  /** The text's file, from which the links to its images start. */
  path: string;
  shownTitle?: string;
}

/** A document as a learner would see it: without its front matter, or a title that the page already shows. */
export const Prose = memo(function Prose({ text, path, shownTitle }: ProseProps) {
  const body = text
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, "")
    .replace(OPENING_HEADING, (heading, title: string) => (title.trim() === shownTitle ? "" : heading));
  const { data, isError } = useRendered(body, path, (place) => renderTree(readMarkdown(body, LABELS), place));
  return (
    <div
      dir="auto"
      className="prose prose-paper lesson max-w-none whitespace-normal prose-headings:font-semibold prose-headings:font-serif prose-h1:text-3xl prose-code:before:content-none prose-code:after:content-none"
    >
      <style href="lesson" precedence="default">
        {LESSON_STYLE + DARK_LESSON_STYLE}
      </style>
      {isError ? <p className="whitespace-pre-wrap">{body}</p> : data}
    </div>
  );
});

/** Plain text, such as a quiz's, with its code and formulas set apart. */
export function Line({ text }: { text: string }) {
  return useRendered(text, undefined, (place) => renderLine(text, place)).data ?? text;
}

/** It takes a moment, since what draws diagrams and formulas is loaded only for a text that has them. */
function useRendered(
  text: string,
  path: string | undefined,
  render: (place: Place) => ReturnType<typeof renderTree>,
) {
  const [slug, id] = [useSlug(), useId()];
  async function imageAt(link: string) {
    if (/^data:/i.test(link)) return /^data:image\//i.test(link) ? link : undefined;
    return imageAddress(slug, path ?? "", link);
  }
  const pageAt = (link: string) => PAGE + new URLSearchParams({ from: path ?? "", link });
  return useQuery({
    queryKey: ["rendered", id, slug, path, text],
    async queryFn() {
      const children = await render({ id, labels: LABELS, imageAt, pageAt, note() {} });
      return toJsxRuntime({ type: "root", children }, { Fragment, jsx, jsxs, components: COMPONENTS });
    },
    placeholderData: keepPreviousData,
    networkMode: "always",
    staleTime: "static",
    gcTime: 0,
    retry: false,
    structuralSharing: false,
  });
}

const COMPONENTS = {
  img: Picture,
  a: Anchor,
  math: (props: object) => (
    <>
      <style href="formulas" precedence="default">
        {FORMULA_STYLE}
      </style>
      {createElement("math", props)}
    </>
  ),
};

/** Of a link to a file that learners are not given, only the words are left. */
function Anchor({ href = "", ...props }: ComponentProps<"a">) {
  const course = use(CourseContext);
  if (!href.startsWith("#")) return <a {...props} href={href} target="_blank" rel="noreferrer" />;
  if (!href.startsWith(`#${PAGE}`)) return <a {...props} href={href} />;
  const asked = new URLSearchParams(href.slice(PAGE.length + 1));
  const pages = [...(course?.lessons ?? []), ...(course?.assessments ?? [])].flatMap((piece) =>
    piece.readable && piece.path ? [{ ...piece, path: piece.path }] : [],
  );
  const page = linkedPage(pages, asked.get("from") ?? "", asked.get("link") ?? "");
  return course && page ? (
    <Link {...props} href={documentPath(course.slug, page.documentId)} />
  ) : (
    <span {...props} />
  );
}

/** Only the server knows whether a link names an image. Of one that does not, the description is left. */
function Picture({ alt, ...props }: ComponentProps<"img">) {
  const [failed, setFailed] = useState<unknown>();
  if (failed === props.src)
    return <span className="absent">{alt ? `${LABELS.image}: ${alt}` : LABELS.image}</span>;
  return <img {...props} alt={alt} onError={() => setFailed(props.src)} />;
}
