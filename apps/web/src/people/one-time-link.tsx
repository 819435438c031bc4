import type { Outputs } from "@dogear/api";
import { useQuery } from "@tanstack/react-query";
import { ShownOnce } from "@/account/shown-once.tsx";
import { useTRPC } from "@/api/client.tsx";
import { formatDateTime } from "@/format/time.ts";
import { Notice } from "@/ui/notice.tsx";

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** Where links should point. */
export function usePublicAddress(): URL | undefined {
  const { data, isFetched } = useQuery(useTRPC().team.address.queryOptions());
  return isFetched ? new URL(data?.publicUrl ?? location.origin) : undefined;
}

type Link = Outputs["team"]["invite"];

export function titleOfLink({ mailed }: Link): string {
  return mailed ? "This link is being mailed" : "Pass this link on";
}

export function OneTimeLink({ link }: { link: Link }) {
  const address = usePublicAddress();
  if (!address) return null;
  return (
    <ShownOnce label="Link" secret={address.origin + link.path}>
      {link.mailed && "You can also pass it on yourself. "}It works once, until{" "}
      {formatDateTime(link.expiresAt)}, and will not be shown again.
    </ShownOnce>
  );
}

export function LoopbackNotice() {
  const address = usePublicAddress();
  if (!address || !LOOPBACK.test(address.hostname)) return null;
  return (
    <Notice tone="warn" title="Links work only on this computer for now">
      To let others in, put `DOGEAR_HOST=0.0.0.0` in `.env`, set `DOGEAR_URL` there to the address they will
      use, and start Dogear again. Beyond a network that you trust, put it behind an https proxy.
    </Notice>
  );
}
