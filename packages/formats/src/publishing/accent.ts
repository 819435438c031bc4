import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

extend([a11y, names]);

/** A colour for each scheme, as #rrggbb. */
export interface Accent {
  light: string;
  dark: string;
}

/** Of the backgrounds that a learner's page has in each scheme, the one that is hardest to read on. */
const BACKGROUNDS: Accent = { light: "#f4f1ea", dark: "#2b2925" };

/** A colour as CSS writes it, as an opaque #rrggbb. Undefined for any other text. */
export function readColour(text: string): string | undefined {
  const colour = colord(text.replace(/^(?=[\da-f]{6}$)/i, "#"));
  return colour.isValid() ? colour.alpha(1).toHex() : undefined;
}

/** The nearest shade of a colour that can be read as text in each scheme: 4.5 to 1, which is WCAG's level AA. */
export function legibleAccent(text: string): Accent | undefined {
  const given = readColour(text);
  if (!given) return undefined;
  const shade = (background: string, step: number) => {
    let hex = given;
    for (let steps = 1; !colord(hex).isReadable(background); steps++)
      hex = colord(given)
        .lighten(steps * step)
        .toHex();
    return hex;
  };
  return { light: shade(BACKGROUNDS.light, -0.01), dark: shade(BACKGROUNDS.dark, 0.01) };
}
