import { unescape as percentDecoded } from "node:querystring";
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { contentOf, parseHtml } from "./html.ts";
import { asPlainImages, withoutInlinePictures } from "./inline-pictures.ts";
import { LOST, type Reader, type Reading } from "./reading.ts";
import { fenced, plainText, refuseSecrets } from "./text.ts";
import { markdownOf } from "./to-markdown.ts";

const lines = z.union([z.string(), z.array(z.string()).transform((each) => each.join(""))]);
/** One thing in several forms, by media type. A widget's form is no text. */
const forms = z.record(z.string(), lines.optional().catch(undefined));
type Forms = z.infer<typeof forms>;
const output = z.object({
  text: lines.optional(),
  data: forms.optional(),
  ename: z.string().optional(),
  evalue: z.string().optional(),
});
const notebookSchema = z.object({
  metadata: z
    .object({
      language_info: z.object({ name: z.string().optional() }).optional(),
      kernelspec: z.object({ language: z.string().optional() }).optional(),
    })
    .optional(),
  cells: z.array(
    z.object({
      cell_type: z.string(),
      source: lines.default(""),
      attachments: z.record(z.string(), forms).nullish(),
      outputs: z.array(output).default([]),
    }),
  ),
});

/** A training log can run to megabytes. */
const LONGEST_OUTPUT = 4_000;

export const readNotebook: Reader = ({ bytes }, reading) => {
  const { metadata, cells } = notebookSchema.parse(JSON.parse(plainText(bytes, reading)));
  const language = metadata?.language_info?.name ?? metadata?.kernelspec?.language;
  const blocks = cells.flatMap(({ cell_type: type, source, attachments, outputs }, index) => {
    reading.place = `cell ${index + 1}`;
    const written = withoutInlinePictures(source, reading);
    if (type === "markdown") return withAttachments(written, attachments ?? {}, reading);
    const shown = outputs.map((each) => outputOf(each, reading)).filter(Boolean);
    return [
      fenced(written, type === "code" ? language : ""),
      ...(shown.length > 0 ? ["Output:", ...shown] : []),
    ];
  });
  const markdown = blocks.filter(Boolean).join("\n\n");
  refuseSecrets(markdown);
  return markdown;
};

function withAttachments(markdown: string, attachments: Record<string, Forms>, reading: Reading): string {
  const shown = markdown.replace(/attachment:([^\s)"']+)/g, (address, name: string) => {
    const bytes = pictureIn(attachments[name] ?? attachments[percentDecoded(name)] ?? {});
    return (bytes && reading.keepPicture(bytes)) ?? address;
  });
  return asPlainImages(shown);
}

function pictureIn(data: Forms): Uint8Array | undefined {
  const [type, written] = Object.entries(data).find(([each]) => each.startsWith("image/")) ?? [];
  if (written === undefined) return undefined;
  return Buffer.from(written, type === "image/svg+xml" && written.includes("<") ? "utf8" : "base64");
}

function outputOf({ text, data = {}, ename, evalue }: z.infer<typeof output>, reading: Reading): string {
  const picture = pictureIn(data);
  if (picture) return reading.figure(picture, `Output of ${reading.place}`);
  const { "text/markdown": markdown, "text/latex": tex, "text/html": html, "text/plain": plain } = data;
  const written = markdown ?? tex;
  if (written) return withoutInlinePictures(written, reading);
  if (Object.keys(data).some((type) => type.startsWith("application/vnd") && !type.includes("colab")))
    reading.lose("Widgets and interactive charts were left out");
  if (html) {
    const tree = parseHtml(html);
    const page = {
      reading,
      link: (href: string) => href,
      picture: () => reading.lose(LOST.linkedPictures) ?? undefined,
    };
    const shown = markdownOf(contentOf(tree, tree, page));
    if (shown) return shown;
  }
  const printed = withoutInlinePictures(
    stripVTControlCharacters(text ?? plain ?? (ename ? `${ename}: ${evalue}` : "")),
    reading,
  );
  if (printed.length <= LONGEST_OUTPUT) return fenced(printed);
  reading.lose("The middle of a long output was left out");
  return fenced(`${printed.slice(0, LONGEST_OUTPUT / 2)}\n[…]\n${printed.slice(-LONGEST_OUTPUT / 2)}`);
}
