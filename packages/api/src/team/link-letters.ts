import type { AccessLink } from "@dogear/db";
import type { Letter } from "@dogear/state/mail";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short", timeZone: "UTC" });

/** `issuer` is the admin who made the link, if one did. */
export function letterOfLink(
  { kind, email, role, expiresAt }: AccessLink,
  url: string,
  issuer: { email: string } | null,
): Letter {
  const lasts = `The link works once, until ${TIME.format(expiresAt)} UTC.`;
  if (kind === "invitation") {
    const invited = issuer ? `${issuer.email} invites you` : "You are invited";
    return letter(
      "You are invited to Dogear",
      `${invited} to join a team on Dogear, which writes courses, as ${role === "viewer" ? "a" : "an"} ${role}. To choose a password and join, open this link:`,
      url,
      `${lasts} If you did not expect it, you can ignore it.`,
    );
  }
  return letter(
    "Reset your Dogear password",
    `${issuer?.email ?? "Someone"} asked for a link that resets the Dogear password of ${email}. To choose a new password, open it:`,
    url,
    `${lasts} If you do not want a new password, ignore this mail, and yours stays as it is.`,
  );
}

function letter(subject: string, ...paragraphs: string[]): Letter {
  return { subject, text: `${paragraphs.join("\n\n")}\n` };
}
