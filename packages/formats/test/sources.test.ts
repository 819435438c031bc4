import { docx, paragraph, pdf } from "@dogear/testing/source-files";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../src/limits.ts";
import { extractText } from "../src/sources/extract-text.ts";
import { countsAsMaterial, sourceKind } from "../src/sources/source-kind.ts";

const extract = (path: string, content: string | Uint8Array) =>
  extractText({ path, bytes: Buffer.from(content) });

test.each([
  ["talk.SRT", "transcript"],
  ["notes/talk.vtt", "transcript"],
  ["sources/Transcrições/aula 1.docx", "transcript"],
  ["sources/call-transcript.txt", "transcript"],
  ["transcripts/my-notes.md", "notes"],
  ["ideas.MD", "notes"],
  ["docs/guide.md", "document"],
  ["book.Pdf", "document"],
  ["transcripts/talk.mp4", undefined],
  ["font.woff2", undefined],
])("the kind of %s is %s", (path, kind) => {
  expect(sourceKind(path)).toBe(kind);
});

test.each([
  ["deck.pptx", "loose"],
  ["class-list.csv", "under-sources"],
  ["sort.py", "under-sources"],
  ["passwords.xlsx", "when-chosen"],
  ["app/settings.py", "when-chosen"],
  ["compose.yaml", "when-chosen"],
  ["id_rsa", "when-chosen"],
  ["pdf", "when-chosen"],
  ["talk.mp4", undefined],
])("%s becomes material: %s", (path, counts) => {
  expect(countsAsMaterial(path)).toBe(counts);
});

describe("subtitles", () => {
  const srt = [
    "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>Pão</i> needs\nthis many grams:\n",
    '2\n00:00:02,000 --> 00:00:03,000\n<font color="red">500</font>\n',
    "3\n00:00:03,000 --> 00:00:04,000\nif a < b &amp; List<String>.\n",
    "4\n00:00:09,000 --> 00:00:10,000\n42\n",
  ].join("\n");

  test.each([
    ["as written", "a.srt", srt],
    ["with CRLF in UTF-16", "a.srt", Buffer.from(`\ufeff${srt.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["in Windows-1252", "a.srt", Buffer.from(srt, "latin1")],
    ["with doubled line ends", "a.srt", srt.replaceAll("\n", "\r\r\n")],
    ["without blank lines", "a.srt", srt.replaceAll("\n\n", "\n")],
    ["saved as .txt", "a.txt", srt],
  ])("SubRip %s reads as paragraphs, and keeps numbers that are spoken", async (_, path, content) => {
    expect(await extract(path, content)).toMatchObject({
      text: "<!-- time 00:00:01 -->\n\nPão needs this many grams: 500 if a < b & List<String>.\n\n42",
    });
  });

  test("WebVTT loses its blocks and cue names, and names each speaker once a turn", async () => {
    const vtt = [
      "WEBVTT\nKind: captions",
      "STYLE\n::cue { color: red }",
      "intro\n00:01.000 --> 00:02.000 align:start\n<v Host>Welcome</v>",
      "NOTE checked\nby the editor",
      "00:02.000 --> 00:03.000\n<v.loud Host>to the <c.red>bakery</c>.",
      "a1/2-0\n00:03.000 --> 00:04.000\nGuest Baker: Thanks.",
      "00:04.000 --> 00:05.000\nGuest Baker: Shall we start?",
      "NOTE the end",
    ].join("\n\n");
    expect((await extract("a.vtt", vtt)).text).toBe(
      "<!-- time 00:00:01 -->\n\nHost: Welcome to the bakery.\n\nGuest Baker: Thanks. Shall we start?",
    );
  });

  test("rolling and growing captions say each word once, but a later repeat is kept", async () => {
    const vtt = [
      "WEBVTT",
      "00:00.000 --> 00:02.000\n \nmix<00:00:00.500><c> the</c><00:00:01.000><c> flour</c>",
      "00:02.000 --> 00:02.010\nmix the flour\n ",
      "00:02.010 --> 00:04.000\nmix the flour\nand water",
      "00:04.000 --> 00:05.000\nand water then wait",
      "00:05.000 --> 00:06.000\nand water then wait\nfold",
      "00:07.000 --> 00:08.000\nfold",
    ].join("\n\n");
    expect((await extract("a.vtt", vtt)).text).toBe(
      "<!-- time 00:00:00 -->\n\nmix the flour and water then wait fold fold",
    );
  });

  test("captions with no punctuation still break into paragraphs", async () => {
    const cues = Array.from(
      { length: 200 },
      (_, at) => `00:01.000 --> 00:02.000\nthese are the words of cue ${at}`,
    );
    const { text } = await extract("a.vtt", `WEBVTT\n\n${cues.join("\n\n")}`);
    expect(text.split("\n\n").slice(1)).toHaveLength(5);
  });

  test("a paragraph says when it begins, unless that is just after the last one that did", async () => {
    const cues = ["00:00:01", "00:00:20", "01:02:03"].map((at) => `${at}.000 --> ${at}.900\nSaid at ${at}.`);
    expect((await extract("a.vtt", `WEBVTT\n\n${cues.join("\n\n")}`)).text).toBe(
      "<!-- time 00:00:01 -->\n\nSaid at 00:00:01.\n\nSaid at 00:00:20.\n\n<!-- time 01:02:03 -->\n\nSaid at 01:02:03.",
    );
  });
});

describe("documents", () => {
  test("text comes out composed, without colour codes, stray spaces or what a database refuses", async () => {
    expect(await extract("a.md", "#\u00a0Pa\u0303o  \r\n\r\n\t\x1b[32msal\x1b[0m\0\n")).toMatchObject({
      text: "# Pão\n\n\tsal",
    });
  });

  test("a PDF gives its pages in order, and leaves the bytes intact", async () => {
    const bytes = new TextEncoder().encode(pdf(["P\\343o", "", "Second"]));
    const before = bytes.slice();
    expect(await extractText({ path: "a.PDF", bytes })).toMatchObject({
      text: "<!-- page 1 -->\n\nPão\n\n<!-- page 3 -->\n\nSecond",
    });
    expect(bytes).toEqual(before);
  });

  test("a PDF that is mostly scanned gives what it has, and says how much is missing", async () => {
    expect(await extract("a.pdf", pdf(["Cover", "", ""]))).toMatchObject({
      text: "<!-- page 1 -->\n\nCover",
      losses: [expect.stringContaining("2 of its 3 pages have no text")],
    });
  });

  test("a Word file keeps its line breaks, table rows and footnotes", async () => {
    const body = [
      paragraph("Pão &amp; &lt;sal&gt;"),
      '<w:p><w:r><w:t>one</w:t><w:br/><w:t>two</w:t><w:footnoteReference w:id="2"/></w:r></w:p>',
      `<w:tbl><w:tr><w:tc>${paragraph("Flour")}</w:tc><w:tc>${paragraph("500 g")}</w:tc></w:tr></w:tbl>`,
    ];
    const file = docx(body.join(""), `<w:footnote w:id="2">${paragraph("Aside")}</w:footnote>`);
    expect(await extract("a.docx", file)).toMatchObject({
      text: "Pão & \\<sal>\n\none\\\ntwo[^1]\n\n[^1]: Aside\n\n| Flour | 500 g |\n| --- | --- |",
    });
  });

  test("a Word file's missing picture is named, and the text is kept", async () => {
    const picture = '<w:pict><v:imagedata xmlns:v="urn:schemas-microsoft-com:vml"/></w:pict>';
    expect(await extract("a.docx", docx(`<w:p><w:r>${picture}<w:t>Crumb</w:t></w:r></w:p>`))).toMatchObject({
      text: "Crumb",
      losses: [expect.stringContaining("Pictures that are damaged")],
    });
  });

  const key = `<${"ab".repeat(32)}>`;
  const encryption = `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;

  test.each([
    ["scan.pdf", () => pdf(["", ""]), /probably a scan.*OCR/],
    ["locked.pdf", () => pdf(["Secret"], encryption), /password.*Save a copy/],
    ["cut.pdf", () => pdf(["Text"]).slice(0, 40), /damaged.*export it again/],
    ["locked.docx", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), /password.*Save a copy/],
    ["cut.docx", () => docx(paragraph("Text")).slice(0, 90), /damaged.*export it again/],
    ["bad-xml.docx", () => docx("<w:p><w:r a=></w:x"), /damaged.*export it again/],
    ["bomb.docx", () => docx(" ".repeat(LIMITS.fileBytes)), /more than the limit.*Split it/],
    ["blank.docx", () => docx(""), /no text/],
    ["empty.pdf", () => "", /no text/],
    ["header.vtt", () => "WEBVTT\n", /no text/],
    ["zip.txt", () => docx(paragraph("Text")), /not a text file/],
    ["talk.mp4", () => "video", /a video.*subtitles/],
    ["talk.m4a", () => "sound", /recording.*transcript/],
    ["old.ppt", () => "slides", /old.*Save it as .pptx/],
    ["words.pptx", () => docx(paragraph("Text")), /not a PowerPoint/],
    ["cut.ipynb", () => '{"cells": [', /not a Jupyter notebook/],
    ["fake.png", () => "text", /not a picture/],
    ["open.csv", () => 'a,b\n1,"2\n3,4', /row 2 is not closed/],
    [
      "app.html",
      () => '<div id="root"></div><noscript>Turn it on</noscript><script src="a.js"></script>',
      /scripts.*PDF/,
    ],
    ["deploy.py", () => `KEY = "ghp_${"a1B2c3D4e5F6".repeat(3)}"`, /secret key.*Take the key out/],
  ])("%s gives no text, and a warning with the cause and the next move", async (path, content, cause) => {
    const { text, warning } = await extract(path, content());
    expect(text).toBe("");
    expect(warning).toContain(path);
    expect(warning).toMatch(cause);
  });
});
