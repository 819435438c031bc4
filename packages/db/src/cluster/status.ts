import { dataVersion, explainHomeError, type HomeOptions, layoutOf, urlOf } from "./layout.ts";
import { findPostmaster } from "./postmaster.ts";

export type PrivatePostgresStatus = { home: string; log: string } & (
  | { state: "absent" }
  | { state: "stopped"; major: number }
  /** Starting, recovering or shutting down. */
  | { state: "busy"; major: number; pid: number }
  /** `url` holds the password. */
  | { state: "running"; major: number; pid: number; port: number; url: string }
);

/** Starts nothing and writes nothing. */
export function privatePostgresStatus({ home }: HomeOptions = {}): PrivatePostgresStatus {
  const layout = layoutOf(home);
  const place = { home: layout.home, log: layout.log };
  try {
    const major = dataVersion(layout);
    if (major === undefined) return { ...place, state: "absent" };
    const postmaster = findPostmaster(layout);
    if (!postmaster) return { ...place, state: "stopped", major };
    const { pid, port, ready } = postmaster;
    if (!ready) return { ...place, state: "busy", major, pid };
    return { ...place, state: "running", major, pid, port, url: urlOf(layout, port) };
  } catch (error) {
    throw explainHomeError(error, layout);
  }
}
