import { type Content, formula } from "../markup.ts";
import { isOn, type Xml } from "../xml.ts";

// Office's equations (OMML) as TeX. Greek letters and signs stay as they are, which TeX's renderers accept.

const BIG_OPERATORS: Record<string, string> = {
  "∑": "\\sum",
  "∏": "\\prod",
  "∐": "\\coprod",
  "∫": "\\int",
  "∬": "\\iint",
  "∭": "\\iiint",
  "∮": "\\oint",
  "⋃": "\\bigcup",
  "⋂": "\\bigcap",
};
const ACCENTS: Record<string, string> = {
  "\u0300": "grave",
  "\u0301": "acute",
  "\u0302": "hat",
  "\u0303": "tilde",
  "\u0304": "bar",
  "\u0305": "bar",
  "\u203e": "bar",
  "\u0306": "breve",
  "\u0307": "dot",
  "\u0308": "ddot",
  "\u030c": "check",
  "\u20d7": "vec",
};
const ALPHABETS: Record<string, string> = {
  "double-struck": "mathbb",
  script: "mathcal",
  fraktur: "mathfrak",
};
const FUNCTION = /^(?:(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|cot|sec|csc|log|ln|exp|lim|max|min|det|gcd)$/;

/** An `oMath`, or the `oMathPara` around those that stand on lines of their own. */
export function equation(math: Xml): Content {
  if (math.name === "oMath") return formula(texOf(math), false);
  const lines = math.children("oMath").map(texOf);
  return formula(lines.length > 1 ? environment("gathered", lines) : lines.join(""), true);
}

function texOf(parent: Xml | undefined): string {
  return parent?.children().map(termOf).join("") ?? "";
}

function termOf(term: Xml): string {
  const part = (name: string) => texOf(term.at(name));
  const setting = (name: string) => term.value(`${term.name}Pr`, name);
  const script = (sign: string, name: string) => around(`${sign}{`, part(name), "}");
  switch (term.name) {
    case "r":
      return runOf(term);
    case "f":
      if (setting("type") === "noBar") return `{${part("num")} \\atop ${part("den")}}`;
      return `\\frac{${part("num")}}{${part("den")}}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return `${grouped(part("e"))}${script("_", "sub")}${script("^", "sup")}`;
    case "sPre":
      return `{}${script("_", "sub")}${script("^", "sup")}${part("e")}`;
    case "rad":
      return `\\sqrt${around("[", part("deg"), "]")}{${part("e")}}`;
    case "nary": {
      const sign = setting("chr") ?? "∫";
      return `${BIG_OPERATORS[sign] ?? sign}${script("_", "sub")}${script("^", "sup")} ${part("e")}`;
    }
    case "d": {
      const inside = term
        .children("e")
        .map(texOf)
        .join(plain(setting("sepChr") ?? "|"));
      return `\\left${plain(setting("begChr") ?? "(") || "."}${inside}\\right${plain(setting("endChr") ?? ")") || "."}`;
    }
    case "func":
      return `${part("fName").trimEnd()} ${part("e")}`;
    case "limLow":
      return `\\underset{${part("lim")}}{${part("e")}}`;
    case "limUpp":
      return `\\overset{${part("lim")}}{${part("e")}}`;
    case "acc": {
      const accent = setting("chr") ?? "\u0302";
      return `\\${ACCENTS[accent] ?? `overset{${accent}}`}{${part("e")}}`;
    }
    case "bar":
      return `\\${setting("pos") === "top" ? "over" : "under"}line{${part("e")}}`;
    case "groupChr": {
      const sign = setting("chr") ?? "⏟";
      if (sign === "⏟" || sign === "⏞") return `\\${sign === "⏞" ? "over" : "under"}brace{${part("e")}}`;
      return `\\${setting("pos") === "top" ? "under" : "over"}set{${part("e")}}{${sign}}`;
    }
    case "borderBox":
      return `\\${
        term
          .at("borderBoxPr")
          ?.children()
          .some(({ name }) => name.startsWith("strike"))
          ? "cancel"
          : "boxed"
      }{${part("e")}}`;
    case "phant":
      return isOn(setting("show") ?? "1") ? part("e") : "";
    case "m":
      return environment(
        "matrix",
        term.children("mr").map((row) => row.children("e").map(texOf).join(" & ")),
      );
    case "eqArr":
      return environment(
        "aligned",
        term.children("e").map((line) => texOf(line).replaceAll("\\&", "&")),
      );
    case "del":
    case "moveFrom":
      return "";
    default:
      return texOf(term);
  }
}

function runOf(run: Xml): string {
  const words = run
    .children("t")
    .map(({ text }) => text)
    .join("");
  const settings = new Map(
    run
      .children("rPr")
      .flatMap((each) => each.children())
      .map(({ name, attributes }) => [name, attributes.val ?? "1"]),
  );
  const alphabet = ALPHABETS[settings.get("scr") ?? ""];
  let tex = plain(words);
  if (FUNCTION.test(words)) tex = `\\${words} `;
  else if (isOn(settings.get("nor"))) tex = `\\text{${tex}}`;
  else if (alphabet) tex = `\\${alphabet}{${tex}}`;
  else if (settings.get("sty") === "p" && /[a-z]{2}/i.test(words))
    tex = `\\mathrm{${tex.replaceAll(" ", "\\ ")}}`;
  return isOn(settings.get("strike")) ? `\\cancel{${tex}}` : tex;
}

function plain(words: string): string {
  return words
    .replace(/[\u200b\u2061-\u2064]/g, "")
    .replace(/[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d71b}ℎ]/gu, (italic) => italic.normalize("NFKC"))
    .replace(/[{}%#&$_\\]/g, (sign) => (sign === "\\" ? "\\backslash " : `\\${sign}`));
}

function around(open: string, tex: string, close: string): string {
  return tex === "" ? "" : `${open}${tex}${close}`;
}

function grouped(tex: string): string {
  return /^[\p{L}\d]+$/u.test(tex) ? tex : `{${tex}}`;
}

function environment(name: string, lines: string[]): string {
  return `\\begin{${name}}${lines.join(" \\\\ ")}\\end{${name}}`;
}
