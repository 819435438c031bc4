import NextLink from "next/link";
import type { ComponentProps } from "react";

/**
 * A link within the dashboard. It is not fetched ahead: a page's data is live, so that would gain little, and
 * a course has a link for every tab and every lesson.
 */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">) {
  return <NextLink {...props} prefetch={false} />;
}
