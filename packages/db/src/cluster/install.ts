import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DogearError } from "@dogear/errors";
import { type Binaries, findPostgres, OLDEST_MAJOR } from "./binaries.ts";
import { searchPath } from "./env.ts";
import { dataVersion, type HomeOptions, type Layout, layoutOf } from "./layout.ts";

export interface InstallOptions extends HomeOptions {
  /** Asks a person whether to install Postgres. Without it, nothing is ever installed. */
  confirm?: (question: string) => Promise<boolean>;
  /** Hears about anything that takes long enough to notice. */
  log?: (line: string) => void;
}

const isOnPath = (program: string) => searchPath().some((folder) => existsSync(join(folder, program)));
const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** conda-forge comes first: it needs no root, has every major version, and starts no system service. */
function installCommand({ programs }: Layout, major: number | undefined): string | undefined {
  const conda = ["micromamba", "mamba", "conda"].find(isOnPath);
  if (conda) {
    const spec = major ? `postgresql=${major}` : "postgresql";
    return `${conda} create -y -q -p ${quote(programs)} --override-channels -c conda-forge ${spec}`;
  }
  if (isOnPath("brew")) return `brew install postgresql@${major ?? 17}`;
  if (!isOnPath("apt-get")) return undefined;
  const apt = process.getuid?.() === 0 ? "apt-get" : "sudo apt-get";
  return `${apt} update && ${apt} install -y ${major ? `postgresql-${major}` : "postgresql"}`;
}

/** Finds the programs that the private Postgres needs, offering to install them if there are none. */
export async function requirePostgres({ home, confirm, log }: InstallOptions = {}): Promise<Binaries> {
  const found = await findPostgres({ home });
  if (found) return found;

  const layout = layoutOf(home);
  const major = dataVersion(layout);
  const command = installCommand(layout, major);
  const problem = major
    ? `The database in ${layout.home} was made by PostgreSQL ${major}, which is not installed.`
    : `Dogear keeps its work in PostgreSQL ${OLDEST_MAJOR} or later, which is not installed.`;
  const missing = (message: string) =>
    new DogearError({
      kind: "failed",
      code: major ? "postgres-version-missing" : "postgres-missing",
      message,
      hint: `Set DATABASE_URL to a Postgres that you have, or install it${command ? `: ${command}` : " and put `postgres` on the PATH."}`,
    });
  if (!command || !(await confirm?.(`${problem} Install it now with \`${command}\`?`)))
    throw missing(problem);

  log?.(`Running ${command}`);
  // Standard output may be promised to --json, so the installer writes to standard error.
  const [exitCode] = await once(spawn(command, { shell: true, stdio: ["inherit", 2, 2] }), "exit");
  const installed = await findPostgres({ home });
  if (installed) return installed;
  throw missing(
    `Installing PostgreSQL ${exitCode === 0 ? "gave no version that Dogear can run" : "failed"}.`,
  );
}
