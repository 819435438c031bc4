import { Ellipsis, KeyRound, LockKeyhole, UserCog, UserMinus } from "lucide-react";
import { useState } from "react";
import { ActionMenu } from "@/account/action-menu.tsx";
import { Initial } from "@/account/initial.tsx";
import { ROLE_WORDS } from "@/account/use-me.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { buttonClasses } from "@/ui/button.tsx";
import {
  type PersonDialogProps,
  RemoveDialog,
  ResetDialog,
  RoleDialog,
  TokensDialog,
} from "./person-dialogs.tsx";

const ACTIONS = [
  { label: "Change role", icon: UserCog, Dialog: RoleDialog },
  { label: "Reset password", icon: LockKeyhole, Dialog: ResetDialog },
  { label: "API tokens", icon: KeyRound, Dialog: TokensDialog },
  { label: "Remove", icon: UserMinus, Dialog: RemoveDialog },
];

export function PersonRow(props: Omit<PersonDialogProps, "onClose">) {
  const { name, email, role, tokens } = props.person;
  const [open, setOpen] = useState<(typeof ACTIONS)[number]>();
  return (
    <li className="flex items-center gap-3 py-3 pr-2 pl-4">
      <Initial of={name} />
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 font-medium">
          <span dir="auto" className="truncate">
            {name}
          </span>
          {props.isMe && <Badge>You</Badge>}
        </p>
        <p className="truncate text-muted text-xs">{email}</p>
      </div>
      {tokens > 0 && <span className="text-muted text-xs max-sm:hidden">{count(tokens, "API token")}</span>}
      <span title={ROLE_WORDS[role].meaning} className="text-right sm:w-20">
        {ROLE_WORDS[role].label}
      </span>
      <ActionMenu
        label={`Manage ${email}`}
        trigger={<Ellipsis />}
        className={buttonClasses({ variant: "quiet", size: "icon" })}
        actions={ACTIONS.map((action) => ({ ...action, run: () => setOpen(action) }))}
      />
      {open && <open.Dialog {...props} onClose={() => setOpen(undefined)} />}
    </li>
  );
}
