import { Library, SearchX } from "lucide-react";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { addressOf, FILTERS, type View } from "./view.ts";

/** A page with no rows, although there are courses. */
export function NoCourses({ view: { search, filter, page }, matches }: { view: View; matches: number }) {
  if (matches > 0) {
    const first = <ButtonLink href={addressOf({ search, filter })}>Go to the first page</ButtonLink>;
    return <EmptyState icon={Library} title={`There is no page ${page}`} action={first} />;
  }
  if (search === "" && filter === "all") {
    const archived = <ButtonLink href={addressOf({ filter: "archived" })}>See them</ButtonLink>;
    return <EmptyState icon={Library} title="Every course is archived" action={archived} />;
  }
  const under = filter === "all" ? "" : ` under “${FILTERS.find((each) => each.filter === filter)?.label}”`;
  return (
    <EmptyState
      icon={SearchX}
      title="No course matches"
      action={<ButtonLink href="/">Show all courses</ButtonLink>}
    >
      {search
        ? `Nothing${under} has “${search}” in its title, or in who started it.`
        : `There is nothing${under} now.`}
    </EmptyState>
  );
}
