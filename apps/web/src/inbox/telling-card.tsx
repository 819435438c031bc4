import { useMutation, useQuery } from "@tanstack/react-query";
import type { Me } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { chooseNotifying, type Notifying, useNotifying } from "./browser-notifications.ts";

const WHILE_OPEN = "While Dogear is open in a tab, on a computer.";

const BROWSER_HINTS: Record<Notifying, string> = {
  on: WHILE_OPEN,
  off: WHILE_OPEN,
  blocked: "This browser blocks them. Allow notifications in its settings for this site.",
  unavailable: "This browser offers none here. They need https, or localhost.",
};

/** The ways to be told besides the inbox. */
export function TellingCard({ me }: { me: Me }) {
  const api = useTRPC().inbox;
  const notifying = useNotifying(me.id);
  const { data: mail, error } = useQuery(api.mail.queryOptions());
  const choose = useMutation(api.chooseMail.mutationOptions());
  return (
    <section aria-labelledby="telling" className="card space-y-3 p-4">
      <h2 id="telling" className="font-semibold">
        Also tell me
      </h2>
      <Checkbox
        label="In this browser"
        hint={BROWSER_HINTS[notifying]}
        checked={notifying === "on"}
        disabled={notifying === "blocked" || notifying === "unavailable"}
        onChange={({ target }) => chooseNotifying(me.id, target.checked)}
      />
      {mail && (
        <Checkbox
          label="By mail"
          hint={
            mail.available
              ? `To ${me.email}.`
              : "This Dogear sends no mail. Whoever runs it can set SMTP_URL."
          }
          className="[overflow-wrap:anywhere]"
          checked={mail.available && (choose.isPending ? choose.variables.wanted : mail.wanted)}
          disabled={!mail.available}
          onChange={({ target }) => choose.mutate({ wanted: target.checked })}
        />
      )}
      <ErrorNotice error={choose.error ?? error} />
    </section>
  );
}
