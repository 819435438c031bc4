import type { Outputs } from "@dogear/api";
import { count, list } from "@/format/words.ts";
import { Disclosure } from "@/ui/disclosure.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Notice } from "@/ui/notice.tsx";

const CONCERNS = [
  { key: "missing", state: "missing", label: "Missing", meaning: "left out of the export" },
  { key: "flagged", state: "flagged", label: "Flagged", meaning: "did not pass the quality check" },
  { key: "disputed", state: "disputed", label: "Disputed", meaning: "with open findings of the fact check" },
  { key: "stale", state: "stale", label: "Stale", meaning: "written before a change to the course" },
  {
    key: "simulated",
    state: "simulated",
    label: "Simulated",
    meaning: "from the demo model, and labelled so",
  },
  {
    key: "commented",
    state: "commented on",
    label: "Open comments",
    meaning: "with threads that are not resolved",
  },
  {
    key: "suggested",
    state: "waiting for a decision",
    label: "Suggestions waiting",
    meaning: "the model's changes are left out until someone accepts them",
  },
  {
    key: "unsigned",
    state: "not signed off",
    label: "Not signed off",
    meaning: "nobody has approved its text as it is",
  },
  {
    key: "notes",
    state: "changed by this format",
    label: "In this format",
    meaning: "not carried over as it is",
  },
] as const;

/** A list this short is shown without being asked for. */
const OPEN_UP_TO = 5;

export function ExportReview({ review: given }: { review: Outputs["course"]["reviewExport"] }) {
  // Someone who works alone may never sign anything off, so until someone begins to, that is no concern.
  const { begun, unsigned, commented } = given.signOff;
  const review = { ...given, unsigned: begun ? unsigned : [], commented };
  const signed = begun
    ? unsigned.length === 0
      ? " All of it is signed off."
      : ""
    : " Nothing is signed off.";
  const concerns = CONCERNS.filter(({ key }) => review[key].length > 0);
  const holds = list(
    review.tallies.map(({ noun, plural, done, total }) => {
      if (plural) return `${done} of ${count(total, noun, plural)}`;
      return done > 0 ? noun : noun.replace(/^the /, "no ");
    }),
  );
  return (
    <>
      <Notice
        tone={concerns.length > 0 ? "warn" : "good"}
        title={
          concerns.length > 0
            ? `Before you hand it on: some of it is ${list(
                concerns.map(({ state }) => state),
                "disjunction",
              )}`
            : "Nothing is missing, flagged, stale or simulated"
        }
      >
        {`It has ${holds}.${review.labels ? ` Its labels are in ${review.labels}.` : ""}${signed}`}
      </Notice>
      {concerns.map(({ key, label, meaning }) => (
        <Disclosure
          key={key}
          open={review[key].length <= OPEN_UP_TO}
          summary={
            <span>
              <strong className="font-semibold text-ink">
                {label} ({review[key].length.toLocaleString("en")})
              </strong>
              : {meaning}
            </span>
          }
        >
          <LongList
            items={review[key]}
            label={label}
            className="wrap-anywhere -mt-1.5 list-disc space-y-0.5 pl-10"
          >
            {(line) => <li key={line}>{line}</li>}
          </LongList>
        </Disclosure>
      ))}
    </>
  );
}
