"use client";

import { LINK_HOURS } from "@dogear/api/limits";
import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button.tsx";
import { Form, TextField } from "@/ui/fields.tsx";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { entrance } from "./entrance.ts";
import { EntranceCard } from "./entrance-card.tsx";

export function ForgotScreen() {
  const ask = useMutation({ mutationFn: (email: string) => entrance.askForReset.mutate({ email }) });
  return (
    <EntranceCard
      title="Reset your password"
      lead="Dogear mails you a link with which to choose a new one."
      footnote={
        <Link href="/sign-in" className="link">
          Back to sign-in
        </Link>
      }
    >
      <Form onSubmit={(field) => ask.mutate(field("email"))}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        {ask.isSuccess && (
          <Notice tone="good" title="Look in your mail">
            If {ask.variables} has an account, a link is on its way. It works once, for {LINK_HOURS.reset}{" "}
            hours.
          </Notice>
        )}
        <ErrorNotice error={ask.error} />
        <Button variant="primary" type="submit" className="w-full" busy={ask.isPending}>
          {ask.isSuccess ? "Mail a new link" : "Mail me a link"}
        </Button>
      </Form>
    </EntranceCard>
  );
}
