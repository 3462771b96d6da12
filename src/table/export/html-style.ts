/** Dark on white. What must be seen is drawn with borders, since browsers leave backgrounds out when they print. */
export const HTML_STYLE = `
@page { size: A4; margin: 12mm; }
* { box-sizing: border-box; }
body { --ink: #24406b; --serif: "Palatino Linotype", Palatino, Georgia, serif; margin: 0; color: #111; background: #fff;
  font: 9pt/1.25 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
article + article { break-before: page; }
header { display: flex; align-items: center; gap: 2mm 5mm; margin-bottom: 3mm; padding-bottom: 3mm;
  border-bottom: 3pt double var(--ink); }
.title { flex: 1 1 40mm; }
h1 { margin: 0; font: bold 26pt/1.1 var(--serif); }
.long h1 { font-size: 16pt; }
.title p { margin: 1mm 0 0; color: var(--ink); letter-spacing: 0.15em; text-transform: uppercase; }
.portrait { flex: none; width: 25mm; height: 25mm; border: 1.5pt solid var(--ink); border-radius: 3mm;
  object-fit: cover; object-position: 50% 15%; color: var(--ink); font: bold 26pt/24mm var(--serif); text-align: center; white-space: nowrap; }
h2 { display: flex; align-items: center; gap: 2mm; margin: 0 0 1mm; color: var(--ink);
  font: small-caps bold 11pt var(--serif); letter-spacing: 0.05em; break-after: avoid; }
h2::after { content: ""; flex: 1; border-top: 0.75pt solid; }
p { margin: 0 0 1.5mm; white-space: pre-line; orphans: 2; widows: 2; }
em, small, code { color: #555; }
code { font: 8.5pt ui-monospace, Consolas, monospace; }
small, .sheet section > p > em { font-size: 7.5pt; }
section { padding-bottom: 3mm; }
dl, dd { margin: 0; }
dl > div { padding: 0.6mm 0; border-bottom: 0.5pt dotted #aaa; break-inside: avoid; }
.value { font-variant-numeric: tabular-nums; }
.figures > div, .gauges > div { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 0 2mm; }
:is(.figures, .gauges) .value { display: flex; align-items: center; gap: 1.5mm; font-weight: bold; white-space: nowrap; }
.gauges .value::after { content: ""; width: 13mm; height: 5.5mm; border: 0.75pt solid #555; border-radius: 1mm; }
.gauges .value:has(.dots)::after { width: 6mm; }
.entries dt { display: inline; margin-right: 1.5mm; font-weight: bold; }
.entries .value { display: inline; white-space: pre-line; }
.entries small { font: italic 8pt var(--serif); white-space: pre-line; }
.kind { color: var(--ink); font-size: 7.5pt; font-weight: normal; }
.note { grid-column: 1 / -1; line-height: 1.1; }
.extra { display: flex; justify-content: space-between; align-items: center; gap: 2mm; }
.dots { display: inline-flex; gap: 0.5mm; }
.dots i { width: 2.6mm; height: 2.6mm; border: 0.75pt solid var(--ink); border-radius: 50%; }
.dots .filled { background: var(--ink); print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.extra .dots { gap: 1.2mm; margin-right: 0.4mm; }
.extra i { width: 1.8mm; height: 1.8mm; border-radius: 0; rotate: 45deg; }
.tiles { display: flex; flex-wrap: wrap; gap: 2mm; }
.tiles > div { display: flex; flex: 1 1 24mm; flex-direction: column; padding: 1.5mm 3mm; border: 0.75pt solid var(--ink);
  border-radius: 2mm; text-align: center; }
.tiles .value { font-size: 16pt; font-weight: bold; }
header .tiles { max-width: 42%; justify-content: end; }
header .tiles > div { flex: 0 1 auto; min-width: 18mm; font-size: 7.5pt; }
header .tiles .value { font-size: 12pt; }
dl + p { padding-top: 3mm; }
.boxes { display: flex; flex-wrap: wrap; gap: 1.2mm; margin: 1.5mm 0 0; padding: 0; list-style: none; text-align: center; }
.boxes b { display: block; width: 6.5mm; height: 6.5mm; margin: auto; border: 0.75pt solid; line-height: 6mm; }
.prose :is(h4, ul, ol, pre, table, blockquote) { margin: 0 0 2mm; }
.prose li p { margin: 0; }
.prose pre { white-space: pre-wrap; }
.prose blockquote { padding-left: 3mm; border-left: 0.75pt solid; }
.prose :is(th, td) { padding-right: 3mm; text-align: left; }
.half { columns: 75mm 2; column-gap: 7mm; margin-bottom: 2mm; }
.half > section:not(:has(dl > :nth-child(3))), .third > section { break-inside: avoid; }
.third { display: flex; flex-wrap: wrap; gap: 0 7mm; }
.third > section { flex: 1 1 52mm; }
.third:has(> :nth-child(4)) { display: block; }
.third:has(> :nth-child(4)), .third dl { columns: 52mm 3; column-gap: 7mm; }
@media print, (min-width: 600px) {
  .whole .figures { display: grid; grid: repeat(var(--rows), auto) / auto-flow minmax(0, 1fr); gap: 0 7mm; }
  .whole .figures > div { align-content: start; }
}
.sheet header + .whole > :first-child > p:first-child { margin: 0; font: italic 10pt/1.3 var(--serif); }
.sheet { display: flex; flex-direction: column; }
.sheet > * { zoom: var(--scale); }
.ruled { display: flex; flex: 1 1 0; flex-flow: column wrap; overflow: hidden; contain: size; }
.ruled hr { width: 100%; margin: 7mm 0 0; border: 0; border-top: 0.5pt solid #ccc; }
@media print { .sheet { min-height: min(99vh, 270mm); padding: 0 0.5mm; } }
@media screen {
  body { background: #e6e6e6; }
  article { max-width: 210mm; margin: 8mm auto; padding: min(12mm, 4vw); background: #fff; box-shadow: 0 1px 6px #999; }
  header { flex-wrap: wrap; }
}
`;
