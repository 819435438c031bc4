import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";

const keyOf = (slug: string) => ["import-warnings", slug];

/** An upload's warnings come once, in its reply. This carries them over to the review. */
export function useRememberWarnings() {
  const client = useQueryClient();
  return (slug: string, warnings: string[]) => client.setQueryData(keyOf(slug), warnings);
}

export function useImportWarnings(slug: string): string[] {
  return useQuery<string[]>({ queryKey: keyOf(slug), queryFn: skipToken }).data ?? [];
}
