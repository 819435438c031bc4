import { type Markup, markup, XML_DECLARATION } from "@dogear/formats/markdown";
import type { Book } from "../book/book.ts";
import { lmsTitle } from "./lms-markup.ts";

/** One file of a cartridge. */
export interface Resource {
  path: string;
  isQuiz: boolean;
  /** The paths of the images and styles that it uses. */
  uses: string[];
}

/** A module in Canvas, and a section in Moodle. */
export interface Folder {
  title: string;
  items: { title: string; path: string }[];
}

/** Canvas replaces what it has imported under the same identifier, so those of two courses must differ. */
export function identifier(book: Book, name: string): string {
  return `${name.replace(/[^\w-]/g, "-")}-${book.id}`;
}

/** Moodle looks for the namespace in the first 500 bytes, and refuses a manifest that its schema does not allow. */
export function manifest(book: Book, folders: Folder[], resources: Resource[]): Markup {
  const id = (name: string) => identifier(book, name);
  const tree = folders.map(({ title, items }, index) => {
    const leaves = items.map(
      ({ title, path }) =>
        markup`<item identifier="${id(`item-${path}`)}" identifierref="${id(path)}"><title>${lmsTitle(title)}</title></item>\n`,
    );
    return markup`<item identifier="${id(`folder-${index}`)}"><title>${lmsTitle(title)}</title>\n${leaves}</item>\n`;
  });
  const listed = resources.map(({ path, isQuiz, uses }) => {
    const type = isQuiz
      ? markup`type="imsqti_xmlv1p2/imscc_xmlv1p1/assessment"`
      : markup`type="webcontent" href="${path}"`;
    const dependencies = uses.map((used) => markup`<dependency identifierref="${id(used)}"/>`);
    return markup`<resource identifier="${id(path)}" ${type}><file href="${path}"/>${dependencies}</resource>\n`;
  });
  return markup`${XML_DECLARATION}
<manifest xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1" identifier="${id("dogear")}">
<metadata>
<schema>IMS Common Cartridge</schema>
<schemaversion>1.1.0</schemaversion>
${description(book)}
</metadata>
<organizations>
<organization identifier="${id("organization")}" structure="rooted-hierarchy">
<item identifier="${id("root")}">
${tree}</item>
</organization>
</organizations>
<resources>
${listed}</resources>
</manifest>
`;
}

function description({ title, language, author, rights }: Book): Markup {
  const name = author?.replace(/[\\,;]/g, "\\$&");
  const card = `BEGIN:VCARD\nVERSION:3.0\nFN:${name}\nN:${name}\nEND:VCARD`;
  return markup`<lom xmlns="http://ltsc.ieee.org/xsd/imsccv1p1/LOM/manifest">
<general><title><string language="${language.tag}">${lmsTitle(title)}</string></title><language>${language.tag}</language></general>
${author !== undefined && markup`<lifeCycle><contribute><role><value>author</value></role><entity>${card}</entity></contribute></lifeCycle>`}
${rights !== undefined && markup`<rights><description><string>${rights}</string></description></rights>`}
</lom>`;
}
