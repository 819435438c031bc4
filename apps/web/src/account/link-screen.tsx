"use client";

import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { explainError } from "@/api/explain-error.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Form, TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { NewPasswordField } from "./account-fields.tsx";
import { entrance, goInside, useLinkSecret } from "./entrance.ts";
import { EntranceCard } from "./entrance-card.tsx";
import { ROLE_WORDS } from "./use-me.ts";

const WORDS = {
  setup: {
    title: "Set up Dogear",
    lead: "Make the first admin’s account. You can invite the rest of your team afterwards.",
    button: "Create account",
  },
  invitation: { title: "Join the team", lead: "You have been invited as", button: "Join" },
  reset: {
    title: "Choose a new password",
    lead: "You will be signed in here, and signed out everywhere else.",
    button: "Save password",
  },
};

/** Opening a link does not use it up, so a chat program's preview leaves it good. */
export function LinkScreen() {
  const secret = useLinkSecret();
  const link = useQuery({
    queryKey: ["link", secret],
    queryFn: secret === undefined ? skipToken : () => entrance.describeLink.query({ secret }),
    staleTime: "static",
  });
  const redeem = useMutation({
    mutationFn: (input: Parameters<typeof entrance.redeemLink.mutate>[0]) =>
      entrance.redeemLink.mutate(input),
    onSuccess: goInside,
  });

  if (link.error) {
    const { notFound, message, hint } = explainError(link.error);
    return (
      <EntranceCard title="This link does not work" lead={notFound && `${message} ${hint}`}>
        {notFound ? (
          <ButtonLink href="/sign-in" variant="primary" className="w-full">
            Go to sign-in
          </ButtonLink>
        ) : (
          <ErrorNotice error={link.error} onRetry={link.refetch} />
        )}
      </EntranceCard>
    );
  }
  if (!link.data || secret === undefined) return <Loading />;

  const { kind, email, name, role } = link.data;
  const { title, lead, button } = WORDS[kind];
  return (
    <EntranceCard title={title} lead={role ? `${lead} ${ROLE_WORDS[role].noun}.` : lead}>
      <Form
        key={secret}
        onSubmit={(field) =>
          redeem.mutate({
            secret,
            email: field("email"),
            name: field("name") || undefined,
            password: field("password"),
          })
        }
      >
        {kind !== "reset" && (
          <TextField
            label="Your name"
            name="name"
            autoComplete="name"
            defaultValue={name}
            required
            maxLength={100}
            autoFocus
          />
        )}
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={email ?? ""}
          readOnly={email !== null}
          required
          hint={email === null && "You sign in with it."}
          className="[&_input:read-only]:bg-sunken [&_input:read-only]:text-muted"
        />
        <NewPasswordField label="Password" />
        <ErrorNotice error={redeem.error} />
        <Button
          variant="primary"
          type="submit"
          className="w-full"
          busy={redeem.isPending || redeem.isSuccess}
        >
          {button}
        </Button>
      </Form>
    </EntranceCard>
  );
}
