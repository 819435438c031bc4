/** A line that draws nothing of its own. */
export const STYLING =
  /^(?:style|classDef|linkStyle|click|direction|autonumber|activate|deactivate)\b|^class \S+ \w+$/;

const LABEL =
  /"[^"]*"|\[+(?:"[^"]*"|[^\]])*\]+|\(+(?:"[^"]*"|[^)])*\)+|\{+[^}]*\}+|\|[^|]*\||(?<=(?:^|\s)(?:--|==|-\.)\s).+?(?=\s(?:--|==|\.-))/g;
const ARROW = /<?(?:-{2,}>|-{3,}|={2,}>|={3,}|-?\.+->?)/g;

/** Rewrites what Mermaid allows and the library misreads: semicolons, arrows with no spaces, and names like Pão. */
export function spellOut(lines: string[]): string[] {
  const aliases = new Map<string, string>();
  function alias(name: string, offset: number, line: string): string {
    if (/^\w+$/.test(name)) return name;
    const isNew = !aliases.has(name);
    if (isNew) aliases.set(name, `node_${aliases.size}`);
    const isLabelled = line[offset + name.length] === "\uE000";
    return `${aliases.get(name)}${isNew && !isLabelled ? `[${name}]` : ""}`;
  }

  return lines.flatMap((line) => {
    const labels: string[] = [];
    const bare = line.replace(LABEL, (label) => `\uE000${labels.push(label) - 1}\uE001`);
    return bare.split(";").flatMap((part) => {
      const statement = part.trim().replace(/^(graph|flowchart)$/, "$1 TD");
      const spelt =
        STYLING.test(statement) || statement.startsWith("subgraph")
          ? statement
          : statement
              .replace(ARROW, (arrow) => ` ${arrow.replace(/-{3,}>/, "-->").replace(/-{4,}/, "---")}`)
              .replace(/[\p{L}\p{N}\p{M}_]+/gu, alias);
      return spelt ? [spelt.replace(/\uE000(\d+)\uE001/g, (_, index) => labels[Number(index)] ?? "")] : [];
    });
  });
}

export function countArrows(statements: string[]): number {
  return statements.join("\n").replace(LABEL, "").match(ARROW)?.length ?? 0;
}
