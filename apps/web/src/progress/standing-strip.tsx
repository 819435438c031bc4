import type { ReactNode } from "react";
import type { Standing } from "@/course/explain-standing.ts";
import { classes, TONES } from "@/ui/classes.ts";
import { Sentence } from "@/ui/sentence.tsx";
import { Countdown } from "@/ui/time.tsx";

/** Always there and, on a wide screen, always one height: news of the run never pushes what is below it down. */
export function StandingStrip({ standing, children }: { standing: Standing; children: ReactNode }) {
  const { tone, title, detail, wakeAt, held } = standing;
  return (
    <div
      className={classes(
        "flex gap-x-6 gap-y-2 rounded-b-xl border-t px-5 py-2 max-lg:flex-col max-lg:items-start max-lg:py-3 lg:h-[4.75rem] lg:items-center",
        held && TONES[tone].soft,
      )}
    >
      <div role="status" className="max-h-full min-w-0 flex-1 overflow-y-auto leading-[1.2rem]">
        <p className={classes("font-semibold", held && TONES[tone].text)}>
          {title}
          {wakeAt && (
            <>
              . It goes on <Countdown to={wakeAt} />
            </>
          )}
        </p>
        <p className={held ? undefined : "text-muted"}>
          <Sentence>{detail}</Sentence>
        </p>
      </div>
      {children}
    </div>
  );
}
