const stroke = (towards: string) =>
  `linear-gradient(to ${towards}, transparent calc(50% - 0.04em), currentColor 0, currentColor calc(50% + 0.04em), transparent 0)`;

/** Only a maths font stretches a brace. Chromium has no `menclose`, and would show a cancelled term as standing. */
export const FORMULA_STYLE = `
math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math; }
mtd { padding: 0.5ex 0.4em; }
math[display="block"] { margin: 0.8em 0; padding: 0.15em 0; overflow-x: auto; overflow-y: hidden; }
mtd.tml-left { text-align: left; text-align: -webkit-left; }
mtd.tml-right { text-align: right; text-align: -webkit-right; }
.tml-vec { font-size: 0.75em; }
@supports not (-moz-appearance: none) {
  menclose { -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  menclose[notation~="top"], menclose[notation~="longdiv"] { padding-top: 0.1em; border-top: 0.06em solid; }
  menclose[notation~="longdiv"] { padding-left: 0.3em; border-left: 0.06em solid; }
  menclose[notation~="bottom"] { padding-bottom: 0.1em; border-bottom: 0.06em solid; }
  menclose[notation~="box"], menclose[notation~="circle"] { padding: 0.2em; border: 0.06em solid; }
  menclose[notation~="circle"] { border-radius: 50%; }
  menclose[notation~="downdiagonalstrike"] { background: ${stroke("top right")}; }
  menclose[notation~="horizontalstrike"] { background: ${stroke("top")}; }
  menclose[notation~="updiagonalstrike"] { background: ${stroke("top left")}; }
}
.tml-cancelto { display: none; }
mrow.menclose { background: ${stroke("top left")}; }
`;
