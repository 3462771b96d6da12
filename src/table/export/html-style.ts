/** Black on white with no background, since browsers leave backgrounds out when they print. */
export const HTML_STYLE = `
@page { size: A4; margin: 15mm; }
* { box-sizing: border-box; }
body { max-width: 180mm; margin: 15mm auto; padding: 0 5mm; color: #111; background: #fff;
  font: 9.5pt/1.3 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 6mm;
  margin-bottom: 4mm; border-bottom: 1.5pt solid; }
h1 { margin: 0; font: bold 24pt/1.3 Georgia, "Times New Roman", serif; }
h2 { margin: 0 0 1.5mm; padding-bottom: 0.5mm; border-bottom: 0.75pt solid; font-size: 9pt; letter-spacing: 0.08em;
  text-transform: uppercase; break-after: avoid; }
p { margin: 0 0 2mm; white-space: pre-line; orphans: 2; widows: 2; }
header p, em, small, code { color: #555; }
code { font: 8.5pt ui-monospace, Consolas, monospace; }
small { font-size: 7.5pt; }
section { margin-bottom: 4mm; }
dl, dd { margin: 0; }
dl > div { padding: 0.7mm 0; border-bottom: 0.5pt solid #ccc; break-inside: avoid; }
.figures > div, .gauges > div { display: grid; grid-template-columns: 1fr auto; align-items: baseline; gap: 0 3mm; }
.figures .value, .gauges .value, .entries dt { font-weight: bold; font-variant-numeric: tabular-nums; }
.gauges .value::after { content: ""; display: inline-block; width: 18mm; height: 6mm; margin-left: 3mm;
  border: 0.75pt solid; border-radius: 1mm; vertical-align: middle; }
.entries .value { white-space: pre-line; }
.note { grid-column: 1 / -1; line-height: 1.1; }
dl + p, .sheet section + .wide { padding-top: 3mm; }
.boxes { display: flex; flex-wrap: wrap; gap: 2mm; margin: 2mm 0; padding: 0; list-style: none; text-align: center; }
.boxes b { display: block; width: 7mm; height: 7mm; margin: auto; border: 0.75pt solid; line-height: 6.5mm; }
.prose :is(h4, ul, ol, pre, table, blockquote) { margin: 0 0 2mm; }
.prose li p { margin: 0; }
.prose pre { white-space: pre-wrap; }
.prose blockquote { padding-left: 3mm; border-left: 0.75pt solid; }
.prose :is(th, td) { padding-right: 3mm; text-align: left; }
.sheet main { columns: 75mm 2; column-gap: 8mm; }
.sheet section { break-inside: avoid; }
.sheet section.wide { column-span: all; break-inside: auto; }
@media print { body { max-width: none; margin: 0; padding: 0; } }
`;
