import { list } from "@dogear/basics";
import { countKinds, describeDrift, type Quote, type QuoteItem } from "@dogear/course";
import { editedLines } from "@dogear/formats/text";
import { describeDoubts } from "./describe-old-texts.ts";
import { command, count, DEMO_NOTICE, formatMoney, named, table, through } from "./words.ts";

const LONGEST_EXCERPT = 100;

export function describeModel({ model, stageModels }: Quote): string {
  const own = stageModels.map(
    ({ label, id, connection, estimateUsd }) =>
      `\n  ${label}: ${id}${through(connection)}${estimateUsd === 0 ? "" : `, ${estimateUsd === null ? "" : "about "}${formatMoney(estimateUsd)}`}.`,
  );
  return model.simulated ? DEMO_NOTICE : `Model: ${model.id}${through(model.connection)}.${own.join("")}`;
}

/** "Keeps 12 lessons, writes 10 lessons and 6 quizzes." and the price. */
export function describeWork({
  items,
  stages,
  blueprint,
  estimate,
  model,
  budgetUsd,
  limitNotes,
  options,
  checks,
  onlyChecks,
  only,
}: Quote): string[] {
  const writing = items.filter(({ write, edits }) => write && !edits);
  const kept = items.filter(
    (item) =>
      item.kind === "lesson" && !item.write && !item.later && !item.unresolved && item.verdict !== "removed",
  );
  const work = stages.draft
    ? [
        stages.extract.length > 0 && "the gaps in the brief",
        "a curriculum",
        blueprint.cards > 0 && "a blueprint",
        estimate.assumedLessons !== 0 &&
          `${only ? "" : "about "}${count(estimate.assumedLessons ?? 0, "lesson")} once it is approved`,
      ]
    : [
        stages.extract.length > 0 && "the gaps in the brief",
        blueprint.cards > 0 && `the blueprint for ${count(blueprint.cards, "lesson")}`,
        ...countKinds(writing),
      ];
  if (stages.listFromFiles) return ["Builds the list of lessons from the lesson files, free, for approval."];

  const writes = list(work.filter((part) => part !== false)) || "nothing";
  const theirs = items.filter((item) => item.write && item.byPerson && !item.edits).length;
  const toPrice = model.priceKnown
    ? "Give each stage a connection that has a price"
    : `Set ${model.connection ? "it under Admin → Model" : "DOGEAR_PRICE"}`;
  const cost =
    estimate.usd === null
      ? `About ${count(estimate.tokens, "token")}, price unknown. ${toPrice} to see one.`
      : estimate.highUsd === 0
        ? `It costs ${formatMoney(0, model.simulated)}.`
        : `About ${formatMoney(estimate.usd, model.simulated)}, between ${formatMoney(estimate.lowUsd)} and ${formatMoney(estimate.highUsd)}.`;
  return [
    ...describeEditing(items),
    ...(onlyChecks || (writes === "nothing" && items.some(({ edits, suggests }) => edits || suggests))
      ? []
      : [kept.length > 0 ? `Keeps ${count(kept.length, "lesson")}, writes ${writes}.` : `Writes ${writes}.`]),
    ...describeChecks({ stages, options, checks, onlyChecks, only, estimate, model }),
    ...(options.review
      ? [describePanel(options, stages.draft !== null || writing.some(({ kind }) => kind === "lesson"))]
      : []),
    ...(theirs > 0
      ? [
          `That replaces ${count(theirs, "text")} that a person wrote or imported. The old text stays in the history.`,
        ]
      : []),
    ...describeLostDrafts(items),
    ...(estimate.tokens > 0
      ? [`${cost}${budgetUsd === null ? "" : ` The budget is ${formatMoney(budgetUsd)}.`}`, ...limitNotes]
      : []),
  ];
}

function describeEditing(items: readonly QuoteItem[]): string[] {
  const [edits, suggests, later] = (["edits", "suggests", "later"] as const).map((flag) =>
    items.filter((item) => item[flag]),
  );
  return [
    edits?.length &&
      `Edits the text of ${count(edits.length, "lesson")}, and keeps every line that need not change.`,
    suggests?.length &&
      `Suggests changes to ${count(suggests.length, "lesson")}, for you to accept or refuse.`,
    later?.length && `Leaves ${list(countKinds(later))} for later.`,
  ].filter((line) => typeof line === "string");
}

export function describeLostDrafts(items: readonly QuoteItem[]): string[] {
  const lost = items.filter(({ losesDraft }) => losesDraft).map(({ label }) => label);
  return named(
    "Drafts that were paid for and are dropped, because what they were begun from has changed",
    lost,
  );
}

function describeChecks(
  quote: Pick<Quote, "stages" | "options" | "checks" | "onlyChecks" | "only" | "estimate" | "model">,
): string[] {
  const { stages, options, checks, onlyChecks, only, estimate, model } = quote;
  if (checks.length === 0 && !(stages.draft && !only && options.factCheck && !options.onlyLessons)) return [];
  const verb = model.simulated ? "Simulates a fact check" : "Checks the facts";
  const what = `${verb} of ${stages.draft ? "each lesson" : count(checks.length, "lesson")}`;
  if (onlyChecks) return [`${what}, and changes nothing.`];
  const share = estimate.factCheckUsd
    ? `, for about ${formatMoney(estimate.factCheckUsd, model.simulated)} of the price`
    : "";
  return [`${what}${share}. --no-fact-check leaves that out.`];
}

function describePanel({ reviewStudents, reviewRounds }: Quote["options"], writesLessons: boolean): string {
  return writesLessons
    ? `Each lesson that is written goes before a review panel: ${count(reviewStudents, "student")}, with ${count(reviewRounds, "question")} each.`
    : "The review panel has nothing to read: it sees only lessons as they are written. Name some with --rewrite.";
}

export function describeItems(items: readonly QuoteItem[], simulated: boolean): string[] {
  const rows = items.map((item) => [
    item.verdict,
    item.kind === "lesson" ? item.caption : item.label,
    item.write || item.suggests ? formatMoney(item.estimateUsd, simulated) : "",
    [
      ...item.reasons,
      ...item.notes,
      ...(item.verdict === "stale" && item.byPerson && !item.write && !item.suggests && item.drift
        ? [
            `It is a person's, so only --rewrite replaces it.${item.kind === "lesson" ? " Add --suggest to see changes first." : ""}`,
          ]
        : []),
    ].join(" "),
  ]);
  return table(rows).map((row) => `  ${row}`);
}

/** Each distinct change once, however many lessons it touches. */
export function describeChanges(items: readonly QuoteItem[]): string[] {
  const described = items.flatMap(({ changes }) =>
    changes.map(({ input, label, before, after }) => {
      if (label) return [`  ${label}`, ...passageDiff(before, after).map((line) => `    ${line}`)].join("\n");
      let shared = 0;
      while (shared < before.length && before[shared] === after[shared]) shared++;
      const from = shared > LONGEST_EXCERPT / 2 ? shared - LONGEST_EXCERPT / 4 : 0;
      return `  ${input}\n    before: ${excerpt(before, from)}\n    after:  ${excerpt(after, from)}`;
    }),
  );
  return [...new Set(described)];
}

const MOST_LINES = 12;

/** Sentence by sentence, since a source's paragraph is often one line. */
function passageDiff(before: string, after: string): string[] {
  const sentences = (text: string) =>
    `${text.replace(/\r/g, "").replace(/(?<=[.!?]) +|(?<=[。！？])/g, "\n")}\n`;
  const lines = editedLines(sentences(before), sentences(after));
  const rest = lines.length - MOST_LINES;
  return [...lines.slice(0, MOST_LINES), ...(rest > 0 ? [`and ${count(rest, "more line")}`] : [])];
}

function excerpt(text: string, from: number): string {
  const line = text
    .slice(from, from + LONGEST_EXCERPT)
    .replace(/\s+/g, " ")
    .toWellFormed();
  return `${from > 0 ? "…" : ""}${line || "(nothing)"}${text.length > from + LONGEST_EXCERPT ? "…" : ""}`;
}

export function describeDriftChoices(quote: Quote, name: string): string[] {
  const { changeGroups, doubts, outlineDrift, only } = quote;
  const resume = (flag: string) =>
    command("generate", name, "--resume", flag, ...(only?.length ? ["--only", only.join(",")] : []));
  const canRevert =
    outlineDrift !== undefined ||
    doubts.questions.length > 0 ||
    changeGroups.some(({ revertible }) => revertible);
  return [
    `The context has changed. ${describeDrift(quote)}`,
    ...describeDoubts(quote, name),
    ...table([
      ["  Update what is stale:", resume("--update")],
      ["  Keep it, write only what is missing:", resume("--force-context")],
      ...(canRevert ? [["  Put the brief and curriculum back:", command("revert", name)]] : []),
      ["  Start fresh:", command("generate", name, "--force")],
    ]),
  ];
}
