import { parentPort } from "node:worker_threads";
import {
  Document,
  Footer,
  type IStylesOptions,
  Packer,
  PageNumber,
  Paragraph,
  TableOfContents,
  TextRun,
} from "docx";
import { htmlToContent } from "docx/html";
import { estimatePageNumbersWith } from "docx/layout";
import { strFromU8, unzipSync } from "fflate";

/** All that a Word document is made from, as plain data that can be sent to a thread. */
export interface Manuscript {
  title: string;
  author: string;
  changedAt: Date;
  /** In twentieths of a point. */
  paper: { width: number; height: number };
  /** The HTML before the contents, their title, and the HTML after them. */
  front: string;
  contents: string;
  body: string;
  images: Record<string, Uint8Array>;
  stylesheet: string;
  styleMap: Record<string, string>;
  styles: IStylesOptions;
}

/** By their paths in the document's zip. */
export type WordFiles = Record<string, string | Uint8Array>;

const MARGINS = 2 * 1440;
const TWIPS_PER_PIXEL = 15;
/** Working out page numbers takes most of the time. For more HTML than this, about 100 lessons, it is left to Word. */
const MOST_TO_LAY_OUT = 1_200_000;

async function writeWord(manuscript: Manuscript): Promise<WordFiles> {
  const { title, author, paper, front, contents, body, images, stylesheet, styleMap, styles } = manuscript;
  const options = { images, stylesheet, styleMap, maxImageWidth: (paper.width - MARGINS) / TWIPS_PER_PIXEL };
  const number = new Paragraph({
    alignment: "center",
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const document = new Document({
    ...{ title, creator: author, lastModifiedBy: author, styles },
    // Without numbers of its own, Word opens it with a question about updating fields.
    ...(body.length <= MOST_TO_LAY_OUT && { pageNumbers: estimatePageNumbersWith({ guess: true }) }),
    sections: [
      {
        properties: { titlePage: true, page: { size: paper } },
        footers: { default: new Footer({ children: [number] }) },
        children: [
          ...htmlToContent(front, options),
          new TableOfContents(contents, { hyperlink: true, headingStyleRange: "1-2" }),
          // In one piece, since only then can a link reach another page.
          ...htmlToContent(body, options),
        ],
      },
    ],
  });
  return settled(unzipSync(await Packer.toBuffer(document)), manuscript.changedAt);
}

/** With the course's date and with counted ids, so that an unchanged course gives the same bytes again. */
function settled(files: Record<string, Uint8Array>, changedAt: Date): WordFiles {
  const ids = new Map<string, string>();
  function counted(id: string): string {
    if (!ids.has(id)) ids.set(id, `link${ids.size + 1}`);
    return ids.get(id) ?? id;
  }
  const settle = (xml: string) =>
    xml
      .replace(/(?<= (?:r:id|Id)=")rId[\w-]{21}(?=")/g, counted)
      .replace(/(<dcterms:\w+ [^>]*>)[^<]*/g, (_, tag) => tag + changedAt.toISOString())
      // For a program that reads no svgBlip, such as LibreOffice 7, the library has only a blank picture.
      .replace(
        /<a:blip r:embed="\w+"((?:(?!<\/?a:blip\b).)*<asvg:svgBlip [^>]*(r:embed="\w+"))/g,
        "<a:blip $2$1",
      );
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [
      path,
      /\.(?:xml|rels)$/.test(path) ? settle(strFromU8(bytes)) : bytes,
    ]),
  );
}

parentPort?.once("message", async (manuscript: Manuscript) =>
  parentPort?.postMessage(await writeWord(manuscript)),
);
