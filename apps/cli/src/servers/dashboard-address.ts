import { isIPv6 } from "node:net";

/** What a person types to reach a dashboard. One that listens on every address is at this machine's own. */
export function dashboardAddress(settings: {
  host: string;
  port: number;
  publicUrl: string | undefined;
}): string {
  if (settings.publicUrl) return new URL(settings.publicUrl).origin;
  const host = ["0.0.0.0", "::"].includes(settings.host) ? "localhost" : settings.host;
  return httpAddress(host, settings.port);
}

export function httpAddress(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
