import { type CourseRequest, modelForCourse, quoteCourse } from "@dogear/course";
import { DogearError } from "@dogear/errors";
import { EXIT } from "../exit-codes.ts";
import { type ReviewFlags, readOnly, reviewOptions } from "../generate/flags.ts";
import { type CourseFlags, OPERATOR, openMenu, withCourse } from "../open-course.ts";
import { describeMaterial } from "../terminal/describe-material.ts";
import { describeOffer } from "../terminal/describe-old-texts.ts";
import {
  describeChanges,
  describeDriftChoices,
  describeItems,
  describeModel,
  describeWork,
} from "../terminal/describe-quote.ts";
import type { Output } from "../terminal/output.ts";

/** With drift, the price is that of --update: of everything stale that the model wrote. */
export function plan(
  out: Output,
  name: string,
  flags: CourseFlags &
    ReviewFlags & {
      only?: string[];
      model?: string;
      stageModel?: CourseRequest["stageModels"];
      blueprint?: boolean;
      factCheck?: boolean;
    },
): Promise<number> {
  return withCourse(out, name, flags, async ({ db, course }) => {
    const { only, onlyLessons } = readOnly(flags.only);
    const request = {
      choices: { drift: "update", only },
      options: {
        onlyLessons,
        blueprint: flags.blueprint,
        factCheck: flags.factCheck,
        ...reviewOptions(flags),
      },
      approve: true,
    } as const;
    const model = await modelForCourse(db.prisma, course, openMenu(), {
      model: flags.model,
      request: { stageModels: flags.stageModel },
    });
    const quote = await quoteCourse(db, course, model, request, OPERATOR);
    if (quote.obstacle?.kind === "bad-input") throw new DogearError(quote.obstacle);

    out.warn([...quote.damage, ...(quote.obstacle ? [quote.obstacle.message] : [])]);
    const changes = quote.drift ? describeChanges(quote.items) : [];
    out.say(
      ...describeItems(quote.items, quote.model.simulated),
      ...(changes.length > 0 ? ["What changed:", ...changes] : []),
      describeModel(quote),
      ...describeMaterial(quote, name),
      ...describeWork(quote),
      ...describeOffer(quote, name),
      ...(quote.drift ? describeDriftChoices(quote, name) : []),
    );
    out.answer(quote);
    return EXIT.done;
  });
}
