import { lowerOf } from "@dogear/api/roles";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Form, TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { RoleField } from "./account-fields.tsx";
import { ShownOnce } from "./shown-once.tsx";
import { TokenList } from "./token-list.tsx";
import type { Me } from "./use-me.ts";

export function MyTokensDialog({ me, onClose }: { me: Me; onClose(): void }) {
  const api = useTRPC().me;
  const form = useId();
  const [adding, setAdding] = useState(false);
  const [role, setRole] = useState(lowerOf(me.role, "editor"));
  const tokens = useQuery(api.tokens.queryOptions());
  const create = useMutation(api.createToken.mutationOptions({ onSuccess: () => setAdding(false) }));
  const revoke = useMutation(api.revokeToken.mutationOptions({ onSuccess: () => create.reset() }));

  return (
    <Dialog
      title="API tokens"
      description="A token lets a script start, resume and watch courses in your name. It can never do more than you can."
      onClose={onClose}
      footer={
        adding ? (
          <>
            <Button onClick={() => setAdding(false)}>Back</Button>
            <Button key="create" variant="primary" type="submit" form={form} busy={create.isPending}>
              Create token
            </Button>
          </>
        ) : (
          <>
            <Button onClick={onClose}>Done</Button>
            <Button variant={create.data ? "secondary" : "primary"} onClick={() => setAdding(true)}>
              New token
            </Button>
          </>
        )
      }
    >
      {adding ? (
        <Form id={form} onSubmit={(field) => create.mutate({ name: field("name"), role })}>
          <TextField
            label="Name"
            name="name"
            hint="What it is for. The timeline and the audit log show it."
            required
            maxLength={100}
            autoComplete="off"
            autoFocus
          />
          <RoleField value={role} onChange={setRole} highest={me.role} />
          <ErrorNotice error={create.error} />
        </Form>
      ) : (
        <>
          {create.data && (
            <ShownOnce label="New token" secret={create.data.token}>
              Copy it now: it will not be shown again. docs/http-api.md says how to use it.
            </ShownOnce>
          )}
          {tokens.isPending && <Loading />}
          {tokens.data && (
            <TokenList
              tokens={tokens.data}
              busy={revoke.isPending}
              onRevoke={(name) => revoke.mutate({ name })}
            />
          )}
          <ErrorNotice error={tokens.error ?? revoke.error} />
        </>
      )}
    </Dialog>
  );
}
