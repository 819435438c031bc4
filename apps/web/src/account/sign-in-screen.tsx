"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button.tsx";
import { Form, TextField } from "@/ui/fields.tsx";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { Loading } from "@/ui/states.tsx";
import { entrance, goInside } from "./entrance.ts";
import { EntranceCard } from "./entrance-card.tsx";

export function SignInScreen() {
  const needsSetup = useQuery({ queryKey: ["needs-setup"], queryFn: () => entrance.needsSetup.query() });
  const sendsMail = useQuery({ queryKey: ["sends-mail"], queryFn: () => entrance.sendsMail.query() });
  const signIn = useMutation({
    mutationFn: (input: { email: string; password: string }) => entrance.signIn.mutate(input),
    onSuccess: goInside,
  });
  if (!needsSetup.isFetched || !sendsMail.isFetched) return <Loading />;

  return (
    <EntranceCard
      title="Sign in"
      footnote={
        sendsMail.data ? (
          <>
            <Link href="/forgot" className="link">
              Forgot your password?
            </Link>{" "}
            No account? Ask an admin to invite you.
          </>
        ) : (
          <Sentence>
            No account, or no password? Ask an admin for a link. Whoever runs Dogear can also make one with
            `dogear user`.
          </Sentence>
        )
      }
    >
      <Form onSubmit={(field) => signIn.mutate({ email: field("email"), password: field("password") })}>
        {needsSetup.data && (
          <Notice tone="warn" title="There is no admin yet">
            Open the set-up link in the terminal where Dogear was started, just under “Dogear is ready”. If it
            is gone, stop Dogear and start it again for a new one.
          </Notice>
        )}
        <TextField label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <ErrorNotice error={signIn.error ?? needsSetup.error} />
        <Button
          variant="primary"
          type="submit"
          className="w-full"
          busy={signIn.isPending || signIn.isSuccess}
        >
          Sign in
        </Button>
      </Form>
    </EntranceCard>
  );
}
