import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import { readSetting } from "@dogear/errors";
import { z } from "zod";

/** The top of the checkout, seen from the bundle in apps/cli/dist. */
export const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));

/** What is already set wins, so the order is: the environment, `.env` here, `.env` in the checkout. */
export function loadEnvFiles(): void {
  for (const file of new Set([resolve(".env"), resolve(CHECKOUT, ".env")])) {
    if (!existsSync(file)) continue;
    const text = readFileSync(file, "utf8").replace(/^\uFEFF/, "");
    for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
  }
}

const portSchema = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().max(65_535));

export function serverSettings(): { port: number; host: string; publicUrl: string | undefined } {
  return {
    port: readSetting(process.env, "PORT", portSchema, "Set it to a port number, such as 3000.") ?? 3000,
    host: process.env.DOGEAR_HOST?.trim() || "127.0.0.1",
    publicUrl: readSetting(
      process.env,
      "DOGEAR_URL",
      z.url({ protocol: /^https?$/ }),
      "Set it to a full address, such as https://dogear.example.org.",
    ),
  };
}

/** The dashboard and a child worker find the database here, also when it is the private one. */
export function shareDatabaseUrl(url: string): void {
  process.env.DATABASE_URL = url;
}

/** The files of workflows that a worker loads. */
export function workflowFiles(): string[] {
  return (process.env.DOGEAR_WORKFLOWS ?? "")
    .split(",")
    .map((file) => file.trim())
    .filter(Boolean);
}
