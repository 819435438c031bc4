import { unescape as percentDecoded } from "node:querystring";
import { badInput, readSetting } from "@dogear/errors";
import { z } from "zod";

const count = z.coerce.number().int().min(2).max(1_000_000);

/** How many of the checkpoints around moves a workspace keeps. */
export function moveCheckpointsKept(): number {
  const hint = "Set it to a whole number, 2 or more, or leave it unset for 10.";
  return readSetting(process.env, "DOGEAR_KEEP_CHECKPOINTS", count, hint) ?? 10;
}

/** The most runs that one worker holds at once. The rest wait in the queue, where any worker can take them. */
export function runsPerWorker(): number {
  const hint = "Set it to a whole number, 1 or more, or leave it unset for 100.";
  return (
    readSetting(process.env, "DOGEAR_WORKER_RUNS", z.coerce.number().int().min(1).max(1_000_000), hint) ?? 100
  );
}

const allowedTarget = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.hostname().regex(/[a-z][^.]*$/),
]);

const allowedTargets = z
  .string()
  .toLowerCase()
  .transform((text): string[] => text.match(/[^\s,]+/g) ?? [])
  .pipe(z.array(allowedTarget));

/** The host names, addresses and ranges that webhooks may be sent to, and pages fetched from, although they are not public. */
export function allowedWebhookTargets(): string[] {
  const hint =
    "List host names, addresses or ranges with commas and without ports, such as hooks.internal,127.0.0.1,10.2.0.0/16.";
  return readSetting(process.env, "DOGEAR_WEBHOOK_ALLOW", allowedTargets, hint) ?? [];
}

export const MAX_RETENTION_DAYS = 36_500;
const days = z.coerce.number().min(0).max(MAX_RETENTION_DAYS);

/** The age at which idle recovery state is deleted, unless an admin has set another. */
export function defaultRetentionDays(): number {
  const hint = "Set it to a number of days, such as 30 or 0.5, or leave it unset for 7.";
  return readSetting(process.env, "DOGEAR_RETENTION_DAYS", days, hint) ?? 7;
}

/** It is asked in the middle of a run's commit, so it never throws. Whatever sends the mail checks the value. */
export function isMailOn(): boolean {
  return Boolean(process.env.SMTP_URL?.trim());
}

export interface MailSettings {
  server: z.infer<typeof smtpServer>;
  from: { name: string; address: string };
  /** Where links in mail lead. It is never taken from a request, whose sender chooses its Host. */
  origin: string;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|::1)$/;

/** Passwords and one-time links cross a network only under TLS, unless the address itself says otherwise. */
const smtpServer = z
  .url({ protocol: /^smtps?$/, hostname: /./, abort: true })
  .transform((text) => new URL(text))
  .refine(
    ({ pathname, hash, search }) => pathname.length <= 1 && !hash && /^(\?tls=(required|off))?$/.test(search),
  )
  .transform(({ protocol, hostname, port, username, password, searchParams }) => {
    const host = hostname.replace(/^\[|\]$/g, "");
    const secure = protocol === "smtps:";
    const usual = LOOPBACK.test(host) ? "off" : "required";
    return {
      host,
      port: Number(port) || (secure ? 465 : 587),
      tls: secure ? "from-the-start" : (searchParams.get("tls") ?? usual),
      auth: username ? { user: percentDecoded(username), pass: percentDecoded(password) } : undefined,
    };
  });

/** Undefined without SMTP_URL. */
export function mailSettings(): MailSettings | undefined {
  const server = readSetting(
    process.env,
    "SMTP_URL",
    smtpServer,
    "Write it as smtp://USER:PASSWORD@HOST:587 or smtps://USER:PASSWORD@HOST:465, percent-encoding any @, /, ? or # in the password, or unset it to send no mail.",
  );
  if (!server) return undefined;
  const hint = "Set DOGEAR_URL to the address that people use, such as https://dogear.example.org.";
  const url = readSetting(process.env, "DOGEAR_URL", z.url({ protocol: /^https?$/ }), hint);
  if (!url)
    throw badInput(
      "bad-setting",
      "SMTP_URL is set without DOGEAR_URL, so links in mail would lead nowhere.",
      hint,
    );

  const { origin, hostname } = new URL(url);
  const address =
    readSetting(
      process.env,
      "DOGEAR_MAIL_FROM",
      z.email(),
      "Set it to an address, such as dogear@example.org.",
    ) ??
    z.email().safeParse(server.auth?.user).data ??
    `dogear@${hostname}`;
  return { server, from: { name: "Dogear", address }, origin };
}
