// Which of a course's files a link means. The dashboard and the exports both ask here.

const folded = (path: string) => path.normalize().toLowerCase();

/** The name inside a `[[link]]`. Undefined for an ordinary one. */
export function wikiName(link: string): string | undefined {
  return /^\[\[(.+)\]\]$/s.exec(link)?.[1];
}

/**
 * The file that a notes app means by a name: one whose path ends in it, and of those the nearest to the file `from`.
 * The name may also begin with folders of a vault that lie above the course.
 */
export function findByName<File extends { path: string }>(
  files: readonly File[],
  from: string,
  name: string,
): File | undefined {
  const wanted = `/${folded(name).replace(/^(?:\.{0,2}\/)+/, "")}`;
  const folders = folded(from).split("/").slice(0, -1);
  const distance = ({ path }: File) => {
    const steps = folded(path).split("/");
    const shared = steps.findIndex((step, index) => step !== folders[index]);
    return (folders.length - shared) * 100 + steps.length;
  };
  const nearest = (fits: (path: string) => boolean) =>
    files.filter(({ path }) => fits(`/${folded(path)}`)).sort((a, b) => distance(a) - distance(b))[0];
  return nearest((path) => path.endsWith(wanted)) ?? nearest((path) => wanted.endsWith(path));
}

/** The page that a link in the file `from` leads to: by its path, or for a `[[link]]` by its file's name or its title. */
export function linkedPage<Page extends { path: string; title: string }>(
  pages: readonly Page[],
  from: string,
  link: string,
): Page | undefined {
  const name = wikiName(link);
  if (name !== undefined) {
    const named = findByName(pages, from, name) ?? findByName(pages, from, `${name}.md`);
    return named ?? pages.find(({ title }) => folded(title) === folded(name));
  }
  const written = link.replace(/\\|%5C/gi, "/");
  if (/^\s*(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(written) || !URL.canParse(written, "file:///")) return undefined;
  // Beside that file, or else from the top of the course.
  const meant = [from.split("/").map(encodeURIComponent).join("/"), ""].map((start) =>
    decodePercent(new URL(written, `file:///${start}`).pathname),
  );
  return meant.flatMap((path) => pages.filter((page) => `/${page.path}`.normalize() === path.normalize()))[0];
}

export function decodePercent(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}
