import { decideSuggestion, listSuggestions, type SuggestionView } from "@dogear/course";
import { badInput } from "@dogear/errors";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import { describeSuggestions, nameOf } from "../terminal/describe-suggestions.ts";
import type { Output } from "../terminal/output.ts";
import { command, count } from "../terminal/words.ts";

interface SuggestionFlags extends CourseFlags {
  accept?: string;
  refuse?: string;
  /** Counted from 1, as they are listed. */
  changes?: number[];
}

/** Lists the suggestions that are waiting, or decides on one. */
export function suggestions(out: Output, name: string, flags: SuggestionFlags): Promise<number> {
  if (flags.changes && flags.accept === undefined)
    throw badInput(
      "bad-usage",
      "--changes goes with --accept.",
      "Name the lesson, as in --accept 1.2 --changes 1,3.",
    );

  return withCourse(out, name, flags, async (opened) => {
    const { db, course } = opened;
    const waiting = await listSuggestions(db, course);
    const named = flags.accept ?? flags.refuse;
    if (named === undefined) {
      out.say(
        ...(waiting.length > 0
          ? describeSuggestions(waiting, waiting, name)
          : [`No suggestion is waiting in ${course.slug}.`]),
      );
      out.answer({ suggestions: waiting });
      return EXIT.done;
    }

    const { suggestionId, label, changes } = pick(waiting, named, name);
    const chosen = flags.changes?.map((number) => number - 1) ?? [...changes.keys()];
    const accept = flags.accept === undefined ? [] : [...new Set(chosen)];
    await decideSuggestion(opened, { suggestionId, accept });
    out.say(
      accept.length > 0
        ? `${label}: accepted ${accept.length} of ${count(changes.length, "change")}.`
        : `${label} is as it was.`,
    );
    out.answer({ suggestions: await listSuggestions(db, course) });
    return EXIT.done;
  });
}

function pick(waiting: readonly SuggestionView[], named: string, course: string): SuggestionView {
  const found = waiting.filter(
    ({ lesson, suggestionId }) => lesson === named || (named.length >= 8 && suggestionId.startsWith(named)),
  );
  const [only, other] = found;
  if (only && !other) return only;
  const message = other
    ? `Lesson ${named} has several suggestions: ${found.map((each) => nameOf(each, waiting)).join(", ")}.`
    : `No suggestion is waiting for "${named}".`;
  throw badInput(
    "unknown-suggestion",
    message,
    `\`${command("suggestions", course)}\` shows what to type for each.`,
  );
}
