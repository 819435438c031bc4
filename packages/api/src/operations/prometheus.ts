export const PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

type Sample = readonly [labels: Record<string, string>, value: number];

/** One gauge in Prometheus's text format. */
export function gauge(name: string, help: string, samples: number | readonly Sample[]): string {
  const rows = typeof samples === "number" ? [[{}, samples] satisfies Sample] : samples;
  const lines = rows.map(([labels, value]) => `${name}${formatLabels(labels)} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${lines.join("")}`;
}

function formatLabels(labels: Record<string, string>): string {
  const pairs = Object.entries(labels).map(
    ([name, value]) => `${name}="${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`,
  );
  return pairs.length > 0 ? `{${pairs.join(",")}}` : "";
}
