export const PLAYER_STYLE = `
html { scroll-padding-top: 4.5rem; }
button { min-height: 2.5rem; padding: 0 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); color: var(--ink); font: 500 0.9rem var(--sans); white-space: nowrap; cursor: pointer; }
button.primary { border-color: var(--ink); background: var(--ink); color: var(--paper); }
button:disabled { visibility: hidden; }
h1:focus { outline: none; }
.bar { position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 0.75rem; height: 3.5rem; padding: 0 1rem; border-bottom: 1px solid var(--line); background: var(--paper); font: 0.85rem var(--sans); }
.course { flex: 1; min-width: 0; margin: 0; overflow: hidden; font-size: 1rem; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
.bar img { max-width: 6rem; max-height: 2rem; }
.cover { display: none; margin-bottom: 3rem; }
.cover h1 { margin-top: 0; }
.cover .logo, .cover .simulated, .finished #credits { display: none; }
.cover .picture img { max-height: 40vh; }
body:not(.finished) .cover:has(+ .current) { display: block; }
#credits { margin-top: 2rem; font: 0.85rem/1.5 var(--sans); }
progress { width: 7rem; min-width: 0; accent-color: var(--good); }
#standing { color: var(--muted); }
#contents { position: fixed; top: 3.5rem; bottom: 0; z-index: 1; width: 19rem; padding: 0 0.75rem 2rem; overflow-y: auto; background: var(--sunken); font: 0.9rem/1.35 var(--sans); }
#contents span { display: block; padding: 0.25rem 0.5rem; }
#contents ol ol li { margin: 0; }
#contents a { display: flex; gap: 0.5rem; padding: 0.45rem 0.5rem; border-radius: 6px; }
#contents a::before { flex: 0 0 1em; color: var(--muted); content: "○"; }
#contents a.done::before { color: var(--good); content: "✓"; }
#contents a[aria-current="page"] { background: var(--paper); font-weight: 600; }
#message { padding: 0.75rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--sunken); font: 1rem var(--sans); }
#message:empty, .page:not(.current), .finished .page, .finished .steps, .finished #contents, .finished .bar button { display: none; }
.page { break-before: auto; }
.steps { display: flex; justify-content: space-between; margin-top: 3rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
.questions { padding-inline-start: 1.5em; }
.questions label { display: flex; align-items: baseline; gap: 0.6rem; margin: 0.4rem 0; padding: 0.5rem 0.75rem; border: 1px solid var(--line); border-radius: 8px; cursor: pointer; }
.questions label span { flex: 1; min-width: 0; }
.questions input[type="text"] { flex: 1; min-width: 0; padding: 0; border: 0; outline: 0; background: none; color: inherit; font: inherit; }
.questions label:has(input[type="text"]):not(.good, .bad) { border-color: var(--muted); cursor: text; }
.questions label:has(input[type="text"]:focus) { outline: 2px solid var(--accent); outline-offset: -1px; }
label.good, label.bad { border-color: currentColor; }
label.good::after { content: "✓"; }
label.bad::after { content: "✗"; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.feedback { font-size: 0.95em; }
.feedback p { margin: 0.2em 0; }
.result { font: 600 1rem var(--sans); }
@media screen and (min-width: 56rem) {
  #menu { display: none; }
  body:not(.finished) main { margin-inline: max(19rem, 50% - 12.5rem) auto; padding-inline: 2rem; }
}
@media screen and (max-width: 55.99rem) {
  #contents { width: 100%; }
  body:not(.menu-open) #contents, .menu-open main { display: none; }
}
@media screen and (max-width: 40rem) {
  .course, .bar img { display: none; }
  .cover .logo { display: block; }
  .bar { gap: 0.5rem; padding: 0 0.75rem; }
  .bar button { padding: 0 0.6rem; }
  progress { flex: 1; }
}
@media print {
  .bar, #contents, .steps, .check { display: none; }
}
`;
