import { counted } from "@dogear/basics";
import type { Database } from "@dogear/db";
import type { ErrorDetails } from "@dogear/errors";
import {
  type Authority,
  choiceOf,
  describeLimits,
  describeSmallContext,
  isSimulated,
  loadTeamLimits,
  type Model,
  modelId,
  stageChoiceOf,
} from "@dogear/llm";
import { listCheckpoints, toUsd } from "@dogear/state";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import type { Doubts } from "../../identity/doubts.ts";
import { missingTexts, type OldText } from "../../identity/old-texts.ts";
import type { PlanItem } from "../../kinds/kind.ts";
import { countKinds, KINDS, type Nouns, nounsOf } from "../../kinds/table.ts";
import { isByPerson, isWritten, PLANNED_KINDS } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import type { Options } from "../../model/order.ts";
import { describeStrayMarks } from "../../model/share-sections.ts";
import { isPassedBy, MODEL_STAGES, type ModelStage } from "../../model/stages.ts";
import { changeExplainer, type InputChange } from "../../plan/explain-changes.ts";
import { type ChangeGroup, groupChanges } from "../../plan/group-changes.ts";
import type { Stages } from "../../plan/plan.ts";
import { type Estimate, Pricer } from "../../plan/price/estimate.ts";
import { lessonsWithSmallChanges } from "../../plan/small-changes.ts";
import { listMaterial, type MaterialFile } from "../views/material-view.ts";
import { describeDamage } from "../views/verify-course.ts";
import { type CourseModel, obstacleInConnections } from "./choose-models.ts";
import { loadForRequest } from "./load-for-request.ts";
import { describeEndedBudget, settlePriceLimit, tokenOf } from "./price-limit.ts";
import { type CourseRequest, propose } from "./proposal.ts";

/** In characters. A section of the material is shown whole. */
const LONGEST_SHOWN = 10_000;

export interface QuoteItem
  extends Nouns,
    Pick<
      PlanItem,
      | "kind"
      | "id"
      | "key"
      | "label"
      | "caption"
      | "title"
      | "documentId"
      | "verdict"
      | "reasons"
      | "notes"
      | "changed"
      | "drift"
      | "write"
      | "unresolved"
      | "losesDraft"
    > {
  changes: InputChange[];
  /** It is written by editing the text that it has. */
  edits: boolean;
  /** It is not written, and edits of it are bought for a person to accept or refuse. */
  suggests: boolean;
  /** It is stale, and an update would take only a few edits. */
  small: boolean;
  /** It is stale until a person decides on the suggestion that updates it. */
  awaitsReview: boolean;
  /** It is left for a later resume. */
  later: boolean;
  /** It has text that a person wrote, edited or imported. */
  byPerson: boolean;
  /** The text that it had before it went missing, which can be brought back free instead of paid for again. */
  oldText: OldText | undefined;
  /** What this plan spends on it: 0 unless it is written. */
  estimateUsd: number | null;
  /** What writing it would cost, whether or not this plan does. */
  rewriteUsd: number | null;
}

/** What a start or a resume would do and cost. Pass its `token` to `startCourse` to get exactly this or nothing. */
export interface Quote {
  slug: string;
  token: string;
  model: {
    id: string;
    provider: Model["provider"];
    /** The name by which it is chosen: a connection's, "environment" or "demo". */
    choice: string;
    connection: string | undefined;
    simulated: boolean;
    priceKnown: boolean;
  };
  /** The stages that have a model of their own, each with its part of `estimateUsd`. */
  stageModels: {
    stage: ModelStage;
    label: string;
    id: string;
    choice: string;
    connection: string | undefined;
    estimateUsd: number | null;
  }[];
  options: Options;
  budgetUsd: number | null;
  /** With no budget: the run's whole spend past which it stops to ask. */
  priceLimitUsd: number | null;
  /** A person has lifted that limit. */
  unlimited: boolean;
  /** How that limit, its budget and the team's limits bear on it, in sentences. */
  limitNotes: string[];
  stages: Stages;
  /** The cards that it would draw before any lesson, whether its model has room for all that are due, and their price. */
  blueprint: { cards: number; hasRoom: boolean; usd: number | null };
  items: QuoteItem[];
  /** All that the price pays for, as the parts of a sentence: "the blueprint", "6 lessons". */
  covers: string[];
  /** The numbers of the lessons whose facts it would check, and whether that is all that it would do. */
  checks: string[];
  onlyChecks: boolean;
  /** It is for the lessons with these numbers alone or, with none, for suggestions alone. */
  only: string[] | null;
  /** The files that it would send to the model, and those that it could. None, if it makes no call. */
  material: MaterialFile[];
  drift: boolean;
  /** The drift, told as the changes that caused it. */
  changeGroups: ChangeGroup[];
  outlineDrift: string | undefined;
  /** The questions of which lesson is which, and the `base` to answer them with. */
  doubts: Doubts & { base: number };
  /** Damaged current revisions, steps, drafts and checkpoints. A resume uses none of them. */
  damage: string[];
  undecided: boolean;
  approved: boolean;
  complete: boolean;
  needsConfirmation: boolean;
  obstacle: Omit<ErrorDetails, "cause"> | undefined;
  estimateUsd: number | null;
  estimate: Estimate;
}

export async function quoteCourse(
  db: Database,
  ref: CourseRef,
  configured: CourseModel,
  request: CourseRequest,
  who: Authority = {},
): Promise<Quote> {
  await screenCourse(db, ref);
  const situation = await loadForRequest(db.prisma, ref, request);
  const limits = await loadTeamLimits(db.prisma, ref, who);
  const proposal = propose(situation, configured, request, limits);
  const { model, options, plan, budget } = proposal;
  const obstacle = (await obstacleInConnections(db.prisma, proposal)) ?? proposal.obstacle;
  const pricer = await Pricer.open(db.prisma, situation, proposal);
  const explain = changeExplainer(db.prisma, situation.course);

  const { drift, rewrite } = proposal.choices;
  const bought = plan.items.filter(({ write, key }) => write && drift !== "fresh" && !rewrite.includes(key));
  const oldTexts = await missingTexts(db.prisma, bought);

  const small =
    situation.small ?? (plan.drift ? await lessonsWithSmallChanges(db.prisma, situation.course) : undefined);

  const items: QuoteItem[] = [];
  for (const item of plan.items) {
    const { kind, id, key, title, documentId, verdict, reasons, notes, drift, write, unresolved, head } =
      item;
    const rewriteUsd = verdict === "removed" ? 0 : pricer.usdOf(item);
    items.push({
      kind,
      id,
      key,
      label: item.label,
      caption: item.caption,
      ...nounsOf(item),
      title,
      documentId,
      verdict,
      reasons,
      notes,
      changed: item.changed,
      losesDraft: item.losesDraft,
      oldText: oldTexts.get(documentId),
      drift,
      write,
      unresolved,
      rewriteUsd,
      changes: (await explain(item)).map((change) => ({
        ...change,
        before: change.before.slice(0, LONGEST_SHOWN),
        after: change.after.slice(0, LONGEST_SHOWN),
      })),
      edits: write && item.edit !== undefined,
      suggests: item.suggestion !== undefined,
      small: small?.has(documentId) === true && !item.changed.includes("model"),
      awaitsReview: item.awaitsReview === true,
      later: item.later === true,
      byPerson: isWritten(head) && isByPerson(head),
      estimateUsd: write || item.suggestion ? rewriteUsd : 0,
    });
  }

  const checkpoints = (await listCheckpoints(db.prisma, ref.id))
    .filter(({ damaged }) => damaged)
    .map((checkpoint) => ({ type: "checkpoint" as const, checkpoint }));
  const estimate = pricer.estimate();
  const limit = settlePriceLimit(situation, proposal, estimate);
  const limitNotes = await describeLimits(db.prisma, limits, {
    model,
    budget,
    estimateUsd: estimate.usd,
    spentMicros: drift === "fresh" ? 0 : situation.spentMicros,
  });
  limitNotes.push(
    ...new Set(Object.values(proposal.stageModels).flatMap((own) => describeSmallContext(own) ?? [])),
  );
  const quote: Omit<Quote, "covers"> = {
    slug: ref.slug,
    token: tokenOf(proposal, limit),
    model: {
      id: modelId(model),
      provider: model.provider,
      choice: choiceOf(model),
      connection: model.connection?.name,
      simulated: isSimulated(model),
      priceKnown: model.rates !== null,
    },
    stageModels: MODEL_STAGES.flatMap(({ key: stage, label, phase }) => {
      const own = proposal.stageModels[stage];
      if (!own) return [];
      const names = { id: modelId(own), choice: stageChoiceOf(own), connection: own.connection?.name };
      return [{ stage, label, ...names, estimateUsd: pricer.usdOfStage(phase) }];
    }),
    options,
    budgetUsd: budget.micros && toUsd(budget.micros),
    priceLimitUsd: limit.micros && toUsd(limit.micros),
    unlimited: proposal.unlimited,
    limitNotes: [
      ...describeEndedBudget(situation, proposal),
      ...(limit.note ? [limit.note] : []),
      ...limitNotes,
      ...pricer.shortfall(),
      ...(estimate.tokens > 0 ? await describeStrayMarks(db.prisma, situation.course) : []),
    ],
    stages: plan.stages,
    blueprint: pricer.blueprint(),
    items,
    checks: proposal.checks.map(({ key }) => key),
    onlyChecks: proposal.onlyChecks,
    only: plan.only,
    material: estimate.tokens > 0 ? listMaterial(situation.course.documents) : [],
    drift: plan.drift,
    changeGroups: groupChanges(items),
    outlineDrift: plan.outlineDrift,
    doubts: { ...plan.doubts, base: situation.course.curriculum.head?.position ?? 0 },
    damage: describeDamage(situation.course, [...situation.damage, ...checkpoints]),
    undecided: plan.undecided,
    approved: proposal.approved,
    complete: proposal.complete,
    needsConfirmation: proposal.needsConfirmation || limit.outgrown,
    obstacle: obstacle && {
      kind: obstacle.kind,
      code: obstacle.code,
      message: obstacle.message,
      hint: obstacle.hint,
    },
    estimateUsd: estimate.usd,
    estimate,
  };
  return { ...quote, covers: coveredBy(quote) };
}

function coveredBy(quote: Omit<Quote, "covers">): string[] {
  const { stages, blueprint, items, estimate, options, checks, only } = quote;
  const written = items.filter(({ write, edits }) => write && !edits);
  const edited = items.filter(({ edits, suggests }) => edits || suggests);
  const assumed = PLANNED_KINDS.flatMap((kind) => {
    const { noun, plural, stage } = KINDS[kind];
    if (kind === "lesson")
      return estimate.assumedLessons ? `an assumed ${counted(estimate.assumedLessons, noun)}` : [];
    if (only || isPassedBy(stage, options)) return [];
    return plural ? `their ${plural}` : noun;
  });
  const writesLessons = stages.draft
    ? estimate.assumedLessons !== 0
    : written.some(({ kind }) => kind === "lesson");
  return [
    stages.extract.length > 0 && "reading your sources",
    stages.draft !== null && "the curriculum",
    blueprint.cards > 0 && "the blueprint",
    ...(stages.draft ? assumed : countKinds(written)),
    ...countKinds(edited).map((each) => `edits to ${each}`),
    options.review && writesLessons && "a review panel for each lesson",
    stages.draft
      ? !only && !isPassedBy("facts", options) && "a fact check of each lesson"
      : checks.length > 0 && `a fact check of ${counted(checks.length, "lesson")}`,
  ].filter((part) => part !== false);
}
