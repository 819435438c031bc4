const FONTS = { plain: "Helvetica", bold: "Helvetica-Bold", code: "Courier" };

interface Setting {
  size?: number;
  /** One of the standard fonts, or the name of one that the PDF is given. */
  font?: keyof typeof FONTS | "own";
}

/** Draws text with its baseline `down` points from the top of the page. */
export function text(
  across: number,
  down: number,
  words: string,
  { size = 11, font = "plain" }: Setting = {},
) {
  const written = /^<[\da-f]+>$/.test(words) ? words : `(${words.replace(/[()\\]/g, "\\$&")})`;
  return `BT /${font} ${size} Tf ${across} ${792 - down} Td ${written} Tj ET\n`;
}

/** Draws lines one below another. */
export function lines(across: number, down: number, all: string[], setting: Setting = {}): string {
  return all.map((line, at) => text(across, down + at * 1.25 * (setting.size ?? 11), line, setting)).join("");
}

export function rule(x1: number, y1: number, x2: number, y2: number): string {
  return `${x1} ${792 - y1} m ${x2} ${792 - y2} l S\n`;
}

/** Draws an image of one colour, such as "ff0000". */
export function image(across: number, down: number, width: number, height: number, colour: string): string {
  const place = `${width} 0 0 ${height} ${across} ${792 - down - height} cm`;
  return `q ${place} BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ${colour}> EI Q\n`;
}

export const stream = (content: string) => `<</Length ${content.length}>>\nstream\n${content}\nendstream`;

interface Extras {
  /** Numbered from 3. The first is the font "own", if any page uses that. */
  objects?: string[];
  inCatalogue?: string;
  inPages?: string;
}

/** A PDF of letter-sized pages, each given as what it draws. */
export function drawnPdf(
  pages: string[],
  { objects = ["null"], inCatalogue = "", inPages = "" }: Extras = {},
): Buffer {
  const first = 3 + objects.length;
  const fonts = Object.entries(FONTS).map(
    ([name, base]) => `/${name}<</Type/Font/Subtype/Type1/BaseFont/${base}/Encoding/WinAnsiEncoding>>`,
  );
  const kids = pages.map((_, at) => `${first + at * 2} 0 R`).join(" ");
  const all = [
    `<</Type/Catalog/Pages 2 0 R${inCatalogue}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 612 792]/Resources<</Font<<${fonts.join("")}/own 3 0 R>>>>>>`,
    ...objects,
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${first + at * 2 + 1} 0 R${inPages}>>`,
      stream(page),
    ]),
  ];
  let body = "%PDF-1.7\n";
  let table = `xref\n0 ${all.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of all.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${all.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + trailer, "latin1");
}
