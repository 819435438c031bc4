import { useMutation } from "@tanstack/react-query";
import { ChevronDown, KeyRound, LockKeyhole, LogOut } from "lucide-react";
import { useState } from "react";
import { Dialog } from "@/ui/dialog.tsx";
import { askBeforeLeaving } from "@/ui/leave-guard.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { ActionMenu } from "./action-menu.tsx";
import { signOut } from "./entrance.ts";
import { Initial } from "./initial.tsx";
import { MyTokensDialog } from "./my-tokens-dialog.tsx";
import { PasswordDialog } from "./password-dialog.tsx";
import type { Me } from "./use-me.ts";
import { ROLE_WORDS } from "./use-me.ts";

export function AccountMenu({ me }: { me: Me }) {
  const [open, setOpen] = useState<"password" | "tokens">();
  const close = () => setOpen(undefined);
  const signingOut = useMutation({ mutationFn: () => signOut(me.id) });
  return (
    <>
      <ActionMenu
        label={`Account: ${me.name}`}
        className="flex min-w-0 items-center gap-2 rounded-full text-muted hover:text-ink"
        trigger={
          <>
            <Initial of={me.name} />
            <span className="max-w-40 truncate max-sm:hidden">{me.name}</span>
            <ChevronDown className="size-4 shrink-0 max-sm:hidden" />
          </>
        }
        heading={
          <>
            <span className="block truncate font-medium">{me.email}</span>
            <span className="text-muted text-xs">{ROLE_WORDS[me.role].label}</span>
          </>
        }
        actions={[
          { label: "Change password", icon: LockKeyhole, run: () => setOpen("password") },
          { label: "API tokens", icon: KeyRound, run: () => setOpen("tokens") },
          { label: "Sign out", icon: LogOut, run: () => askBeforeLeaving(signingOut.mutate) },
        ]}
      />
      {open === "password" && <PasswordDialog email={me.email} onClose={close} />}
      {open === "tokens" && <MyTokensDialog me={me} onClose={close} />}
      {signingOut.error && (
        <Dialog
          title="You are still signed in"
          description="Signing out did not work."
          onClose={signingOut.reset}
        >
          <ErrorNotice error={signingOut.error} onRetry={() => signingOut.mutate()} />
        </Dialog>
      )}
    </>
  );
}
