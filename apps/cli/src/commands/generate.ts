import {
  bringBack,
  type CourseModel,
  type CourseRequest,
  type CourseView,
  factsView,
  fixesFor,
  modelForCourse,
  PARTLY_WRITTEN,
  type Quote,
  quoteCourse,
  refuseIfRunning,
  sayWhichIsWhich,
  startCourse,
  syncFolders,
} from "@dogear/course";
import { asksForBlueprint, lessonsAmong } from "@dogear/course/stages";
import { badInput, DogearError } from "@dogear/errors";
import { openModels } from "@dogear/llm";
import { PAST_PRICE } from "@dogear/state";
import { EXIT, EXIT_FOR } from "../exit-codes.ts";
import { Foreground } from "../foreground.ts";
import { describeApproval, describeResume, describeTerms, noticesOf } from "../generate/announce.ts";
import { type GenerateFlags, requestOf } from "../generate/flags.ts";
import { Progress } from "../generate/progress.ts";
import { watchEdits } from "../generate/report-edits.ts";
import { type Here, runHere } from "../generate/run-here.ts";
import { HOLDER, OPERATOR, openMenu, viewOf, warnOfRest, withCourse } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import { summariseFacts } from "../terminal/describe-findings.ts";
import { describeOffer, offeredBack } from "../terminal/describe-old-texts.ts";
import {
  describeChanges,
  describeDriftChoices,
  describeItems,
  describeLostDrafts,
} from "../terminal/describe-quote.ts";
import type { Output } from "../terminal/output.ts";
import { command, progress } from "../terminal/words.ts";

interface Generation extends Here {
  out: Output;
  flags: GenerateFlags;
  model: CourseModel;
}

export async function generate(out: Output, name: string, flags: GenerateFlags): Promise<number> {
  const foreground = new Foreground(out, command("generate", name));
  const menu = openMenu();
  return withCourse(out, name, flags, async (opened) => {
    const { prisma } = opened.db;
    const models = openModels(menu.settings, prisma);
    try {
      const request = requestOf(flags);
      if (flags.fix) request.choices = { suggest: await fixesFor(opened.db, opened.course, flags.fix) };
      const model = await modelForCourse(prisma, opened.course, menu, { model: flags.model, request });
      return await startOrResume({ out, opened, model, models, flags, foreground }, request);
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      const view = await viewOf(opened);
      out.alert(error.message, error.hint);
      out.say(
        `${view.slug}: ${progress(view)} done.`,
        ...(error.kind === "already-running" ? nextCommands(view, name) : []),
      );
      out.answer({ ...view, error: { code: error.code, message: error.message, hint: error.hint } });
      return EXIT_FOR[error.kind];
    }
  });
}

async function startOrResume(generation: Generation, request: CourseRequest): Promise<number> {
  const { out, opened, flags, model } = generation;
  const { db, course, name } = opened;
  await refuseIfRunning(db, course, ({ holder }) =>
    out.say(`Checking whether ${holder} is still at work on it…`),
  );

  if (flags.same || flags.new) await sayWhichIsWhich(opened, { same: flags.same, new: flags.new });
  if (!opened.foldersInStep) {
    const warnings = await syncFolders(db, course, opened.actor, { beforeRun: true });
    out.warn(warnings.filter((warning) => !opened.warnings.includes(warning)));
  }

  const view = await viewOf(opened);
  const underWay = view.status !== "new" || view.lessons.some(({ done }) => done);
  if (flags.resume && !underWay) {
    throw badInput(
      "nothing-to-resume",
      `${course.slug} has never been started, so there is nothing to resume.`,
      `Start it: ${command("generate", name)}`,
    );
  }

  const quote = await quoteCourse(db, course, model, request, OPERATOR);
  if (quote.obstacle) throw new DogearError(quote.obstacle);
  warnOfRest(out, opened, view);
  if (quote.undecided) return stopForDrift(generation, view, quote);
  if (quote.complete) {
    const start = { ...OPERATOR, actor: opened.actor, model, request, token: quote.token };
    await startCourse(db, course, { ...start, foldersInStep: true });
    const after = await viewOf(opened);
    if (quote.onlyChecks)
      out.say(
        "There is nothing to check. No model was called.",
        ...summariseFacts(await factsView(db, course), name),
      );
    else out.say(`${course.slug} is already complete: ${progress(after)}. No model was called.`);
    out.answer(after);
    return EXIT.done;
  }
  const offered = offeredBack(quote).map(({ documentId }) => documentId);
  if (offered.length > 0) {
    out.say(...describeOffer(quote, name));
    if (!flags.yes && (await ask("Bring the old text back now?"))) {
      const afterAsking = { ...opened, foldersInStep: false };
      await bringBack(afterAsking, offered);
      return startOrResume({ ...generation, opened: afterAsking }, request);
    }
  }
  const needed = [{ ...model, provider: quote.model.provider }, ...Object.values(model.stageModels ?? {})];
  if (!flags.detach) for (const each of needed) await generation.models.reach(db.prisma, each);
  const drawsFirst = asksForBlueprint(quote.only) && quote.blueprint.cards > 0;
  if (quote.stages.awaitsApproval && !quote.approved && !drawsFirst)
    return askForApproval(generation, view, request);

  if (underWay && !flags.force && quote.only?.length !== 0)
    out.say(...(await describeResume(opened, view, quote)));
  out.say(...noticesOf(quote), ...describeTerms(quote, name));
  const asks = quote.needsConfirmation && !flags.yes;
  if (asks && !(await ask("Go ahead at that price?"))) {
    out.say(
      `Nothing was spent, and ${progress(view)} are done. To accept the price: ${command(...process.argv.slice(2), "--yes")}`,
    );
    out.answer(view);
    return EXIT.needsPerson;
  }
  // A file that was edited while the question stood must change the plan.
  return run(generation, view, request, quote, { foldersInStep: !asks });
}

async function run(
  generation: Generation,
  before: CourseView,
  request: CourseRequest,
  quote: Quote,
  { foldersInStep = false } = {},
): Promise<number> {
  const { out, opened, flags, model, foreground } = generation;
  const { db, course, actor } = opened;
  const { token, options } = quote;
  const reportEdits = await watchEdits(opened, quote);
  const holder = flags.detach ? undefined : HOLDER;
  const shown = new Progress(out, opened, before);

  const held = await foreground.hold(db, async (executor) => {
    const start = { ...OPERATOR, actor, model, request, token, holder, foldersInStep };
    const started = await startCourse(db, course, { ...start, warn: (warnings) => out.warn(warnings) });
    const lease = started.kind === "started" ? started.lease : undefined;
    return { lease, view: await (lease ? runHere(generation, executor, lease, shown) : viewOf(opened)) };
  });
  if (!held) {
    out.say(
      `Stopped before the database had answered. At least ${progress(shown.latest)} are saved.`,
      ...nextCommands({ ...before, status: "paused", drift: undefined }, opened.name),
    );
    out.answer(before);
    return foreground.exitCodeFor("paused");
  }
  const { lease, view } = held;
  if (lease && view.awaitsApproval && !foreground.signal.aborted)
    return askForApproval(generation, view, { choices: { only: lessonsAmong(request.choices?.only ?? []) } });
  if (lease && view.run?.reason?.code === PAST_PRICE && !foreground.signal.aborted)
    return askForNewPrice(generation, view);

  const hasChecked = quote.only
    ? quote.onlyChecks && !flags.detach
    : view.status === "completed" && options.factCheck && !options.onlyLessons;
  const edits = await reportEdits();
  out.warn(view.warnings.filter((warning) => !before.warnings.includes(warning)));
  out.say(
    ...edits.lines,
    ...describeCourse(view),
    ...(hasChecked ? summariseFacts(await factsView(db, course), opened.name) : []),
    ...(view.status === "queued"
      ? [`Watch it: ${command("status", opened.name)}`]
      : nextCommands(view, opened.name)),
  );
  out.answer(view);
  const isOver = view.status === "completed" || view.run?.reason?.code === PARTLY_WRITTEN;
  if (edits.failed || (isOver && asksForBlueprint(quote.only) && view.blueprint.beyond)) return EXIT.failed;
  // It has done all that it was asked to.
  if (view.run?.reason?.code === PARTLY_WRITTEN) return EXIT.done;
  return lease ? foreground.exitCodeFor(view.status) : EXIT.done;
}

async function askForApproval(
  generation: Generation,
  view: CourseView,
  asked: CourseRequest,
): Promise<number> {
  const { out, opened } = generation;
  const request = { ...asked, approve: true };
  const quote = await quoteCourse(opened.db, opened.course, generation.model, request, OPERATOR);
  out.say(...(await describeApproval(opened, view, quote)));
  if (await ask("Approve it, and go ahead at that price?")) return run(generation, view, request, quote);

  out.say(
    `${view.slug}: ${progress(view)} done. You can edit the curriculum first.`,
    ...nextCommands(view, opened.name),
  );
  out.answer(view);
  return EXIT.needsPerson;
}

/** A --yes was to the price that has just been passed, and is no answer to this one. */
async function askForNewPrice(generation: Generation, view: CourseView): Promise<number> {
  const { out, opened, flags, model } = generation;
  const quote = await quoteCourse(opened.db, opened.course, model, {}, OPERATOR);
  out.say(...describeCourse(view));
  if (!quote.obstacle && !quote.undecided) {
    out.say(...describeTerms(quote, opened.name));
    if (!flags.yes && (await ask("Go on at that price?"))) return run(generation, view, {}, quote);
  }
  out.say(...nextCommands(view, opened.name));
  out.answer(view);
  return EXIT.needsPerson;
}

function stopForDrift({ out, opened }: Generation, view: CourseView, quote: Quote): number {
  const affected = quote.items.filter(({ drift, verdict }) => drift || verdict === "stale");
  out.say(
    ...describeItems(
      affected.map((item) => ({ ...item, write: false })),
      quote.model.simulated,
    ),
    ...describeChanges(affected),
    ...describeLostDrafts(quote.items),
    ...describeOffer(quote, opened.name),
    ...describeDriftChoices(quote, opened.name),
    `Nothing was spent, and ${progress(view)} are done. For the price: ${command("plan", opened.name)}`,
  );
  out.answer(view);
  return EXIT.drift;
}
