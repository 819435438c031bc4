export function formatSeconds(exact: number): string {
  if (exact > 0 && exact < 0.95) return `${Math.max(exact, 0.1).toFixed(1)} s`;
  const seconds = Math.round(exact);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return `${minutes} min`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} h` : `${Math.round(hours / 24)} days`;
}

export function formatMinutes(minutes: number): string {
  return minutes === 1 ? "1 min" : formatSeconds(minutes * 60);
}

export function formatAgo(at: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(at)) / 60_000);
  if (minutes < 1) return "just now";
  return `${formatMinutes(minutes)} ago`;
}

export function formatDateTime(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function formatDay(at: string): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "full" });
}

export function formatClock(at: string): string {
  return new Date(at).toLocaleTimeString(undefined, { timeStyle: "medium", hourCycle: "h23" });
}

/** As coarse as the estimate is, so that it does not flicker. */
export function formatTimeLeft(seconds: number): string {
  if (seconds < 60) return "under a minute left";
  return `about ${seconds < 90 ? "1 min" : formatSeconds(seconds)} left`;
}
