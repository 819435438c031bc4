import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseEnv } from "node:util";
import { badInput, codeOf, readSetting } from "@dogear/errors";
import { z } from "zod";

/** The top of the checkout or of the installed package, seen from the bundle in apps/cli/dist. */
export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const IS_CHECKOUT = existsSync(resolve(ROOT, "package-lock.json"));

/** What is already set wins, so the order is: the environment, `.env` here, `.env` in the checkout. */
export function loadEnvFiles(): void {
  for (const file of new Set([resolve(workingFolder(), ".env"), resolve(ROOT, ".env")])) {
    if (!existsSync(file)) continue;
    for (const [name, value] of Object.entries(parseEnv(readEnvFile(file)))) process.env[name] ??= value;
  }
}

/** No command goes on without it: its `.env` may have named another database. Node remembers the answer. */
function workingFolder(): string {
  try {
    return process.cwd();
  } catch (error) {
    const trouble = codeOf(error) === "ENOENT" ? "has been deleted" : `cannot be opened (${codeOf(error)})`;
    const hint = 'Change to another folder, or run `cd "$PWD"` if it has been made again.';
    throw badInput("no-working-folder", `The folder that this command was run in ${trouble}.`, hint);
  }
}

function readEnvFile(file: string): string {
  try {
    return readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  } catch (error) {
    // A folder of this name is usually a Python environment.
    if (codeOf(error) === "EISDIR") return "";
    const hint = "Let this user read it, or move it away and set its values in the environment.";
    throw badInput("unreadable-file", `${file} cannot be read (${codeOf(error)}).`, hint);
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

/** The dashboard's pages ask its own API here, for what they are sent with. */
export function shareOwnAddress(address: string): void {
  process.env.DOGEAR_OWN_ADDRESS = address;
}

/** The files of workflows that a worker loads. */
export function workflowFiles(): string[] {
  return (process.env.DOGEAR_WORKFLOWS ?? "")
    .split(",")
    .map((file) => file.trim())
    .filter(Boolean);
}

/** Set by `npm run dev`: the dashboard is then compiled from its sources, as they change. */
export function isDeveloping(): boolean {
  return process.env.DOGEAR_DEV === "1";
}

/** As Next's own standalone server does. Reading next.config.ts would need Next's compiler. */
export function useBuiltNextConfig(config: object): void {
  Object.assign(process.env, {
    NODE_ENV: "production",
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
  });
}
