import { expect, test } from "vitest";
import { PIECE_CHARACTERS, type Piece, piecesFor, type Source } from "../src/sources/index.ts";

const NOTES = Array.from({ length: 1000 }, (_, index) => ({
  path: `sources/note-${String(index).padStart(4, "0")}.md`,
  text: `Note ${index} is about clay. `.padEnd(1000, "Wedge it well. "),
}));
const piecesOf = (sources: Source[], isPaid = (_: Piece) => false) =>
  piecesFor(sources, 1, PIECE_CHARACTERS, isPaid);

test("a thousand notes are read in about as many pieces as one file, each once and under its name", () => {
  const pieces = piecesOf(NOTES);
  expect(pieces.length).toBeLessThan(38);
  expect(Math.max(...pieces.map(({ text }) => text.length))).toBeLessThanOrEqual(PIECE_CHARACTERS);
  expect(pieces.flatMap(({ text }) => text.match(/(?<=^# ).*/gm))).toEqual(NOTES.map(({ path }) => path));
});

test("adding, editing or removing a note changes only the packs around it", () => {
  const before = new Set(piecesOf(NOTES).map(({ step, text }) => step + text));
  const changed = [0, 137, 500, 801].flatMap((at) =>
    [
      NOTES.toSpliced(at, 0, { path: `sources/added-${at}.md`, text: "New. ".repeat(300) }),
      NOTES.map((note, index) => (index === at ? { ...note, text: note.text.repeat(3) } : note)),
      NOTES.toSpliced(at, 1),
    ].map((notes) => piecesOf(notes).filter(({ step, text }) => !before.has(step + text)).length),
  );
  expect(Math.max(...changed)).toBeLessThanOrEqual(4);
});

test("a note that was condensed alone keeps its step, and so does a large source", () => {
  const book = { path: "sources/a-book.md", text: "Clay. ".repeat(5000) };
  const paid = "condense:1:sources/note-0001.md:1";
  const pieces = piecesOf([book, ...NOTES.slice(0, 4)], ({ step }) => step === paid);
  expect(pieces.map(({ step }) => step)).toEqual([
    "condense:1:sources/a-book.md:1",
    "condense:1:sources/note-0000.md and 2 more:pack",
    paid,
  ]);
});

test("a source that is read again keeps the notes that were bought on its earlier text, and no more of that text", () => {
  const book = (name: string) => ({ path: `sources/${name}.docx`, text: "107 cells. ".repeat(5000) });
  const before = [book("begun"), ...NOTES.slice(0, 3), book("untouched")];
  const [first, second, pack] = piecesOf(before);
  const isPaid = (piece: Piece) =>
    [first, pack].some((paid) => paid?.step === piece.step && paid.text === piece.text);
  const readAgain = before.map(({ path, text }) => ({ path, text: `10^7 ${text}`, earlier: text }));
  expect(piecesOf(readAgain, isPaid)).toEqual([first, second, pack, ...piecesOf(readAgain.slice(-1))]);
  expect(piecesOf(readAgain.slice(-1))[0]?.text).toMatch(/^10\^7/);
});
