/** The tiny courses that the check writes. */

const AUDIENCE = "## Audience\nAdults who make tea from bags, and want to try loose leaves at home.\n";
const BASICS =
  "# Brief: Better tea\n\nLanguage: en\n\n## Basics\nA tiny course of one module, with two lessons of five minutes.\n";
const PEDAGOGY =
  "## Content and pedagogy\nThe student learns to choose the water's heat and to time a brew.\n";

const NOTES = `# Notes on brewing

Green tea turns bitter in boiling water, so let the kettle stand for five minutes, to about 80 degrees.
Black tea needs water straight off the boil. Use three grams of leaves for a cup of 250 millilitres.

Time matters as much as heat. Give green tea two minutes and black tea four, then take the leaves out.
For a stronger cup, add leaves and not minutes. My students always want to wait longer, and it never helps.
`;

/** The brief has no voice, so that the model has to find one in the sources. */
export const FROM_BRIEF = {
  "COURSE-BRIEF.md": [BASICS, AUDIENCE, PEDAGOGY].join("\n"),
  "sources/brewing.md": NOTES,
};

const lesson = (id: string, title: string) =>
  `      - { id: "${id}", title: ${title}, duration_minutes: 5 }\n`;

export const FROM_CURRICULUM = {
  "curriculum.yaml": `title: Better tea\nlanguage: en\nmodules:\n  - id: 1\n    title: Brewing\n    lessons:\n${
    lesson("1.1", "Choosing the water's heat") + lesson("1.2", "Timing a brew")
  }`,
};

const TEAS = ["sencha", "assam", "oolong", "darjeeling", "rooibos", "keemun", "ceylon"];
const TASTES = [
  "grassy",
  "malty",
  "thin",
  "sweet",
  "bitter",
  "smoky",
  "flat",
  "bright",
  "floral",
  "sharp",
  "round",
];

function tasting(day: number): string {
  const [tea, taste] = [TEAS[day % TEAS.length], TASTES[day % TASTES.length]];
  return `On day ${day + 1} I brewed ${2 + (day % 3)} grams of ${tea} at ${70 + ((day * 5) % 31)} degrees for ${1 + (day % 5)} minutes, and the cup was ${taste}.`;
}

/** About 5,000 tokens of sources, for a context of 4,096. */
export const WITH_LONG_SOURCES = {
  ...FROM_BRIEF,
  "sources/tastings.md": `# Tasting log\n\n${Array.from({ length: 150 }, (_, day) => tasting(day)).join("\n")}\n`,
};
