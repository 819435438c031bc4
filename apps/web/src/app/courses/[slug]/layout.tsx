import { SignedIn } from "@/account/sign-in-gate.tsx";
import { preload } from "@/api/preload.ts";
import { CourseFrame } from "@/frame/course-frame.tsx";
import { FirstPaint } from "@/frame/first-paint.tsx";

export default async function CourseLayout({ params, children }: LayoutProps<"/courses/[slug]">) {
  const { slug } = await params;
  const preloaded = await preload(async (api) =>
    Promise.all([api.me.get.query(), api.course.get.query({ slug: decodeURIComponent(slug) })]),
  );
  return (
    <FirstPaint preloaded={preloaded}>
      <SignedIn>
        <CourseFrame>{children}</CourseFrame>
      </SignedIn>
    </FirstPaint>
  );
}
