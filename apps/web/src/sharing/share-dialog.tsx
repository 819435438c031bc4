import type { Outputs } from "@dogear/api";
import { SHARE_DAYS } from "@dogear/api/limits";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { ShownOnce } from "@/account/shown-once.tsx";
import { useTRPC } from "@/api/client.tsx";
import { formatDateTime } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { LoopbackNotice, usePublicAddress } from "@/people/one-time-link.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox, Form, SelectField, TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { TimeAgo } from "@/ui/time.tsx";

const DAYS = [1, SHARE_DAYS.usual, 30, 90, SHARE_DAYS.most];
const ENDS = { working: "Works until", expired: "Expired", revoked: "Revoked" };

export function ShareDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const api = useTRPC().share;
  const form = useId();
  const address = usePublicAddress();
  const [adding, setAdding] = useState(false);
  const links = useQuery(api.list.queryOptions({ slug }));
  const create = useMutation(api.create.mutationOptions({ onSuccess: () => setAdding(false) }));
  const revoke = useMutation(
    api.revoke.mutationOptions({ onSuccess: (_, { id }) => id === create.data?.id && create.reset() }),
  );
  const isFirst = links.data?.length === 0 && !create.data;

  return (
    <Dialog
      title="Share the preview"
      description="Anyone with a link can read the lessons and take the quizzes as they stand, with no account. They see no brief, source, cost or comment of the team’s."
      onClose={onClose}
      footer={
        adding || isFirst ? (
          <>
            <Button onClick={isFirst ? onClose : () => setAdding(false)}>
              {isFirst ? "Cancel" : "Back"}
            </Button>
            <Button key="create" variant="primary" type="submit" form={form} busy={create.isPending}>
              Make the link
            </Button>
          </>
        ) : (
          <>
            <Button onClick={onClose}>Done</Button>
            <Button variant={create.data ? "secondary" : "primary"} onClick={() => setAdding(true)}>
              New link
            </Button>
          </>
        )
      }
    >
      <LoopbackNotice />
      {adding || isFirst ? (
        <Form
          id={form}
          onSubmit={(field) =>
            create.mutate({
              slug,
              label: field("label"),
              days: Number(field("days")),
              allowsComments: field("comments") === "on",
            })
          }
        >
          <TextField
            label="Who is it for?"
            name="label"
            hint="Only your team sees this. It tells your links apart."
            required
            maxLength={100}
            autoComplete="off"
            autoFocus
          />
          <SelectField label="Expires after" name="days" defaultValue={SHARE_DAYS.usual}>
            {DAYS.map((days) => (
              <option key={days} value={days}>
                {count(days, "day")}
              </option>
            ))}
          </SelectField>
          <Checkbox
            label="Allow comments"
            name="comments"
            hint="All who hold this link see each other’s comments, and your replies to them."
          />
          <ErrorNotice error={create.error} />
        </Form>
      ) : (
        <>
          {create.data && address && (
            <ShownOnce label="Link" secret={address.origin + create.data.path}>
              Copy it now: it will not be shown again.
            </ShownOnce>
          )}
          {links.isPending && <Loading />}
          {links.data && (
            <ul aria-label="Links" className="divide-y rounded-lg border">
              {links.data.map((link) => (
                <LinkRow
                  key={link.id}
                  link={link}
                  busy={revoke.isPending && revoke.variables.id === link.id}
                  onRevoke={() => revoke.mutate({ slug, id: link.id })}
                />
              ))}
            </ul>
          )}
          <ErrorNotice error={links.error ?? revoke.error} />
        </>
      )}
    </Dialog>
  );
}

interface LinkRowProps {
  link: Outputs["share"]["list"][number];
  busy: boolean;
  onRevoke(): void;
}

function LinkRow({ link, busy, onRevoke }: LinkRowProps) {
  const { label, state, endsAt, allowsComments, maker, lastOpenedAt } = link;
  const [asking, setAsking] = useState(false);
  return (
    <li className="flex items-center gap-3 px-3 py-2">
      <div className="min-w-0 flex-1 text-muted text-xs">
        <p dir="auto" className={`truncate font-medium text-sm ${state === "working" ? "text-ink" : ""}`}>
          {label}
        </p>
        <p role="status" className={asking && state === "working" ? "text-warn" : undefined}>
          {asking && state === "working"
            ? "It stops working at once. Its comments stay."
            : `${ENDS[state]} ${formatDateTime(endsAt)}`}
        </p>
        <p>
          {allowsComments ? "Comments allowed" : "Read only"} · {maker && `by ${maker} · `}
          {lastOpenedAt ? (
            <>
              opened <TimeAgo at={lastOpenedAt} />
            </>
          ) : (
            "never opened"
          )}
        </p>
      </div>
      {state === "working" && (
        <Button
          size="small"
          variant={asking ? "primary" : "secondary"}
          busy={busy}
          onBlur={() => setAsking(false)}
          onClick={() => (asking ? onRevoke() : setAsking(true))}
        >
          {asking ? "Revoke for good" : "Revoke"}
          <span className="sr-only">the link for {label}</span>
        </Button>
      )}
    </li>
  );
}
