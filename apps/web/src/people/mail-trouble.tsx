import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { count } from "@/format/words.ts";
import { Notice } from "@/ui/notice.tsx";
import { Countdown } from "@/ui/time.tsx";
import { useFleet } from "@/workers/use-fleet.ts";

export function useMail() {
  return useQuery(useTRPC().team.mail.queryOptions(undefined, { refetchInterval: 5000 })).data;
}

/** Says nothing while mail goes out. */
export function MailTrouble() {
  const mail = useMail();
  if (!mail?.available) return null;
  if (mail.failing.length === 0) return mail.pending > 0 && <NoWorker pending={mail.pending} />;
  return (
    <Notice tone="danger" title="Some mail has not been sent">
      <ul className="space-y-1 [overflow-wrap:anywhere]">
        {mail.failing.map(({ id, recipient, error, dueAt }) => (
          <li key={id}>
            To {recipient},{" "}
            {dueAt ? (
              <>
                next try <Countdown to={dueAt} />
              </>
            ) : (
              "given up"
            )}
            : {error}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function NoWorker({ pending }: { pending: number }) {
  if (!useFleet().data?.workers.every(({ alive }) => !alive)) return null;
  return (
    <Notice tone="warn" title={`No worker is running to send ${count(pending, "mail")}`}>
      Mail is kept, and sent once one is. Start it with `npx dogear worker`.
    </Notice>
  );
}
