"use client";

import type { Inputs, Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMayEdit } from "@/account/use-me.ts";
import { Section } from "@/admin/section.tsx";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { useCourse } from "@/course/use-course.ts";
import { viewPath } from "@/document/open-document.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { LeaveGuard } from "@/ui/leave-guard.tsx";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { NotLoaded, SavedStatus } from "@/ui/states.tsx";
import { AccentField, CoverPreview, ImageField } from "./cover-fields.tsx";
import { CreditList } from "./credit-list.tsx";
import { type Draft, draftOf, problemsOf, requestOf } from "./publishing-draft.ts";

type View = Outputs["course"]["publishing"];

export function PublishingPage() {
  const { slug } = useCourse();
  const { data: view, error, refetch } = useQuery(useTRPC().course.publishing.queryOptions({ slug }));
  if (!view) return <NotLoaded error={error} onRetry={refetch} />;
  if (view.publishing) return <PublishingForm view={view} stored={draftOf(view.base, view.publishing)} />;
  return (
    <Notice
      tone="warn"
      title="Nothing can be exported for learners until this is mended"
      action={<ButtonLink href={viewPath(slug, view, "edit")}>Edit the file</ButtonLink>}
    >
      {view.trouble}
    </Notice>
  );
}

function PublishingForm({ view, stored }: { view: View; stored: Draft }) {
  const { slug, title } = useCourse();
  const [edited, setEdited] = useState<Draft>();
  const [checked, setChecked] = useState(false);
  const save = useMutation(useTRPC().course.savePublishing.mutationOptions());
  const draft = edited ?? stored;
  const problems = checked ? problemsOf(draft) : {};
  const conflict = save.error && explainError(save.error).reason === "edit-conflict";

  function change(part: Partial<Draft>): void {
    // Disabling the fields for that moment would take the focus from them.
    if (save.isPending) return;
    save.reset();
    setEdited((before) => ({ ...(before ?? stored), ...part }));
  }

  function submit(form: HTMLFormElement | null, base: Inputs["course"]["savePublishing"]["base"]): void {
    const [first] = Object.keys(problemsOf(draft));
    setChecked(first !== undefined);
    if (first) form?.querySelector<HTMLElement>(`[name="${first}"]`)?.focus();
    else save.mutate({ slug, ...requestOf(draft), base }, { onSuccess: () => setEdited(undefined) });
  }

  const text = (name: "author" | "rights") => ({
    ...{ name, dir: "auto", value: draft[name], problem: problems[name] },
    onChange: ({ target }: { target: HTMLInputElement }) => change({ [name]: target.value }),
  });

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget, draft.base);
      }}
    >
      <fieldset disabled={!useMayEdit()} className="min-w-0 space-y-9 **:scroll-mb-32">
        <Section
          title="Cover"
          intro="Learners see this in the preview and in every export. Changing it rewrites nothing, and costs nothing."
        >
          <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_24rem]">
            <div className="card space-y-5 p-4">
              <TextField label="Author" hint="A person, a team or a school." {...text("author")} />
              <AccentField
                value={draft.accent}
                problem={problems.accent}
                onChange={(accent) => change({ accent })}
              />
              <div className="grid gap-5 sm:grid-cols-2">
                <ImageField
                  label="Cover picture"
                  image={draft.cover}
                  onChange={(cover) => change({ cover })}
                />
                <ImageField label="Logo" image={draft.logo} onChange={(logo) => change({ logo })} />
              </div>
            </div>
            <CoverPreview slug={slug} title={title} draft={draft} />
          </div>
        </Section>
        <Section
          title="Credits"
          intro="The last page names the works that you list here, and no others. Most licences ask for the title, the author, the licence and the address."
        >
          <TextField
            label="This course’s own copyright or licence"
            hint="A source under a ShareAlike licence asks you to use the same one."
            className="card p-4"
            {...text("rights")}
          />
          <CreditList
            credits={draft.credits}
            offered={[...view.uncredited, ...stored.credits]}
            unnamed={view.unnamed}
            problems={problems}
            onChange={(credits) => change({ credits })}
          />
        </Section>
      </fieldset>
      <div className="sticky bottom-0 mt-6 space-y-3 border-t bg-paper py-3">
        {conflict ? (
          <Notice
            tone="warn"
            title="Someone else saved these details while you were editing"
            action={
              <Button onClick={({ currentTarget }) => submit(currentTarget.form, view.base)}>
                Save mine over theirs
              </Button>
            }
          >
            Yours are not saved. Discard them to see theirs, which stay in the history either way.
          </Notice>
        ) : (
          <ErrorNotice error={save.error} />
        )}
        <div className="flex flex-wrap items-center gap-3">
          <EditorButton
            type="submit"
            variant="primary"
            busy={save.isPending}
            disabledBecause={!edited && "Nothing has changed."}
          >
            Save
          </EditorButton>
          {edited && (
            <Button
              onClick={() => {
                save.reset();
                setEdited(undefined);
              }}
            >
              Discard changes
            </Button>
          )}
          <SavedStatus saved={save.isSuccess} />
          {view.base > 0 && (
            <Link href={viewPath(slug, view, "history")} className="link">
              Earlier versions
            </Link>
          )}
        </div>
      </div>
      {edited && <LeaveGuard />}
    </form>
  );
}
