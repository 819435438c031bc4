// The look of coloured code, callouts and highlights, which the dashboard and the exports share.

/** Each is at least 4.5:1 on the background of code in its scheme. */
const INKS = [
  { light: "#a3261f", dark: "#f4938c", of: "keyword atrule important deleted" },
  { light: "#1f6642", dark: "#7cc99d", of: "string char regex attr-value inserted" },
  {
    light: "#2452ad",
    dark: "#8fb2f7",
    of: "number boolean constant property attr-name key symbol",
  },
  { light: "#6b3fa0", dark: "#c9a7f5", of: "function class-name tag selector title" },
  { light: "#7d4e00", dark: "#eebd62", of: "builtin variable annotation decorator macro" },
  { light: "#655f54", dark: "#a9a294", of: "comment prolog doctype" },
  { light: "#22201c", dark: "#eeeae2", of: "interpolation" },
];

/** By the class of a span of code. */
export const CODE_COLOURS = Object.fromEntries(
  INKS.flatMap(({ of, light, dark }) => of.split(" ").map((name) => [`code-${name}`, { light, dark }])),
);

const inks = (scheme: "light" | "dark") =>
  INKS.map(
    (ink) => `${ink.of.replace(/\S+/g, ".code-$&").replaceAll(" ", ", ")} { color: ${ink[scheme]}; }`,
  ).join("\n");

/** Tints that suit paper of any colour. */
const CALLOUTS = {
  note: "74, 125, 222",
  tip: "52, 156, 104",
  important: "146, 100, 214",
  warning: "214, 150, 30",
  caution: "218, 80, 72",
};

/** Coloured code brings its own background, since an e-reader's page may be black. */
export const LESSON_STYLE = `
pre.coloured { background: #f4f1ea; color: #22201c; }
${inks("light")}
mark { background: rgba(240, 190, 50, 0.35); color: inherit; }
blockquote.callout, details.callout { margin: 1.2em 0; padding: 0.7em 1em; border: 1px solid; border-radius: 6px; color: inherit; font-style: normal; font-weight: inherit; quotes: none; }
.callout > * { margin-top: 0.5em; margin-bottom: 0; }
.callout > :first-child { margin-top: 0; }
${Object.entries(CALLOUTS)
  .map(
    ([name, rgb]) =>
      `.callout.callout.${name} { border: 1px solid rgb(${rgb}); background: rgba(${rgb}, 0.1); }`,
  )
  .join("\n")}
.media { word-wrap: break-word; }
`;

/** For where the page is known to follow the reader's scheme. It goes after LESSON_STYLE. */
export const DARK_LESSON_STYLE = `
@media screen and (prefers-color-scheme: dark) {
pre.coloured { background: #2b2925; color: #eeeae2; }
${inks("dark")}
}
`;
