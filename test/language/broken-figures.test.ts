import { expect, it } from 'vitest';
import { editing, sample } from './support';

const aethys = (before, after) => sample('aethys.character.yaml', before, after);
const houseRule = (rule) => ({ 'paravent.yaml': `system: saint-seiya\nhouse-rules:\n  saint-seiya:\n    ${rule}\n` });

/** Whether each place that shows one of Aethys's figures does. */
function figures(files) {
  const { service, campaignFile: note } = editing({
    'n.md': '`roll: Aethys: Intelligence + Mythologie vs 15`',
    ...files,
  });
  const sheet = service.campaignFile('/campaign/aethys.character.yaml');
  const hover = (where, word) => service.hover(where, where.file.text.indexOf(word))?.markdown ?? '';
  const hasChance = (where) => service.lenses(where, 'rolls').map(({ title }) => title.includes('%'))[0];
  return {
    noteLens: hasChance(note),
    sheetLens: hasChance(sheet),
    noteHover: hover(note, 'vs').includes('Chance'),
    sheetHover: hover(sheet, 'vs 15').includes('Chance'),
    score: /Intelligence \d/.test(hover(note, 'Intelligence')),
    summary: /Intelligence \d/.test(hover(note, 'Aethys')),
    hints: service.hints(sheet).length > 0,
  };
}
const all = (shown) => ({
  noteLens: shown,
  sheetLens: shown,
  noteHover: shown,
  sheetHover: shown,
  score: shown,
  summary: shown,
  hints: shown,
});

it('shows every figure of a sound sheet', () => {
  expect(figures({})).toEqual(all(true));
});

it.each([
  ['a trait', aethys('Intelligence: 4', 'Intelligence: beaucoup')],
  ['what a modifier applies to', aethys('to: Prière', 'to: Mythologe')],
  ['its armor', { 'colombe.armor.yaml': 'name: Armure de la Colombe\nlife: [' }],
  ['a house rule', houseRule('max-life: Vigueur *')],
  ['a word of a house rule', houseRule('max-life: Vigeur * 100 + 500')],
])('shows none while there is a mistake in %s, and keeps the lenses', (_, files) => {
  expect(figures(files)).toEqual(all(false));
});

it('still explains a sheet whose only mistake is in another roll', () => {
  expect(figures(aethys('Vigueur vs 20', 'Vigueur +'))).toMatchObject({
    noteLens: false,
    noteHover: true,
    hints: true,
  });
});

it('takes no notice of another game’s house rules', () => {
  expect(figures({ 'paravent.yaml': 'system: saint-seiya\nhouse-rules: {saga: {soak: 2 +}}' })).toEqual(all(true));
});
