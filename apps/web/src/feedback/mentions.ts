interface Named {
  id: string;
  name: string;
}

/** A text as its words and its mentions. Of two names that begin alike, the longer is meant. */
export function splitMentions<Person extends Named>(text: string, people: readonly Person[]) {
  const longestFirst = people.toSorted((a, b) => b.name.length - a.name.length);
  const parts: { at: number; text: string; person?: Person }[] = [];
  let end = 0;
  for (const { index } of text.matchAll(/(?<![A-Za-z\d])@/g)) {
    const rest = text.slice(index + 1);
    const person = longestFirst.find(
      ({ name }) =>
        name && rest.startsWith(name) && !/^[\p{sc=Latin}\p{sc=Cyrillic}\d]/u.test(rest.slice(name.length)),
    );
    if (!person || index < end) continue;
    parts.push({ at: end, text: text.slice(end, index) }, { at: index, text: `@${person.name}`, person });
    end = index + 1 + person.name.length;
  }
  return [...parts, { at: end, text: text.slice(end) }].filter((part) => part.text);
}

/** The ids of the people whom a text mentions. Of namesakes, it is the one who was `picked` from the list. */
export function mentionsIn(text: string, people: readonly Named[], picked: readonly Named[]): string[] {
  return [...new Set(splitMentions(text, [...picked, ...people]).flatMap(({ person }) => person?.id ?? []))];
}

/** The mention that is being typed before the caret: where its "@" is, and who could be meant. */
export function mentionAt<Person extends Named>(before: string, people: readonly Person[]) {
  const typed = /(?<![A-Za-z\d])@([^@\n]{0,40})$/.exec(before);
  const wanted = typed?.[1]?.toLowerCase() ?? "";
  const matches = people.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${wanted}`));
  return typed && matches.length > 0 ? { at: typed.index, matches: matches.slice(0, 6) } : undefined;
}
