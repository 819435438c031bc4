import { preload } from "@/api/preload.ts";
import { parsePageNumber } from "@/format/words.ts";
import { Timeline } from "@/timeline/timeline.tsx";

export default async function TimelinePage({ params, searchParams }: PageProps<"/courses/[slug]/timeline">) {
  const [{ slug }, query] = [await params, await searchParams];
  const run = parsePageNumber(String(query.run), 2 ** 31 - 1);
  const opening = await preload(async (api) =>
    api.timeline.opening.query({ slug: decodeURIComponent(slug), run }),
  );
  return <Timeline opening={opening} />;
}
