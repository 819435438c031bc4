import { splitFormulas, type Formula as Written } from "@dogear/course/formulas";
import { lazy, Suspense } from "react";

// Most courses have no formula, and never load the typesetter.
const Typeset = lazy(() => import("./typeset-formula.tsx").catch(() => ({ default: Source })));

function Source({ formula }: { formula: Written }) {
  return <>{formula.source}</>;
}

export function Formula({ formula }: { formula: Written }) {
  return (
    <Suspense fallback={formula.source}>
      <Typeset formula={formula} />
    </Suspense>
  );
}

/** Plain text, such as a quiz's, with its formulas typeset. */
export function WithFormulas({ children }: { children: string }) {
  return Array.from(splitFormulas(children).entries(), ([index, part]) =>
    typeof part === "string" ? part : <Formula key={index} formula={part} />,
  );
}
