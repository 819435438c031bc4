import { courseFiles } from "@dogear/testing/course-files";
import type { FakeProvider } from "@dogear/testing/fake-provider";
import type { Installation } from "@dogear/testing/processes";
import { expect } from "@playwright/test";
import { lessonNumber } from "./provider-log.ts";

/**
 * Courses of four lessons, each titled by its slug. Lesson 1.2 broke off once and was then finished, and the
 * model refused lesson 2.2, so each has failed with three written. Resolves to their folders.
 */
export async function failCourses(dogear: Installation, provider: FakeProvider, ...slugs: string[]) {
  provider.script((request) => {
    if (lessonNumber(request) === 4) return { stopReason: "refused" };
    const isFirstTry = lessonNumber(request) === 2 && request.draft === undefined;
    return isFirstTry ? { after: 400, streamError: "overloaded" } : undefined;
  });
  const folders = await Promise.all(
    slugs.map(async (slug) => {
      const files = courseFiles([2, 2]);
      const curriculum = files["curriculum.yaml"].replace("Bread at home", slug);
      const folder = await dogear.writeFolder(slug, { ...files, "curriculum.yaml": curriculum });
      const { stdout, stderr } = await dogear.spawn("generate", folder, "--yes").ended;
      expect(stdout + stderr).toContain("declined");
      return folder;
    }),
  );
  provider.script();
  return folders;
}
