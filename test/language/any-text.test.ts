import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../src/engine/refusal';
import { sampleFiles } from '../support/campaign';
import { EVERY_GAME } from '../support/games';
import { editing } from './support';
import { TEMPLE } from './temple';

const SCRIPT = 'script:\n  - { do: initiative, dice: [1, 2] }\n  - do: attack\n    by: A\n';
const SLIPS = [
  '',
  ':',
  ': ',
  '\n',
  '\t',
  '- ',
  '[',
  '{',
  '}',
  ',',
  '"',
  "'",
  '#',
  '&a ',
  '*a',
  '\n---\n',
  '+',
  '`',
  'é',
  '__proto__',
  'constructor',
  '\r\n',
];

const sources = EVERY_GAME.flatMap(({ id }) =>
  Object.entries({
    ...sampleFiles(id),
    'n.md': '`roll: Aethys: Vigueur vs 9` `roll: 1d6`',
    'paravent.yaml': `house-rules:\n  ${id}:\n    initiative: 1d10\n`,
  }).map(([name, text]) => ({ id, name, text: name.includes('encounter') ? text + SCRIPT : text })),
);

const withEffects = Object.entries(TEMPLE).map(([name, text]) => ({ id: 'saint-seiya', name, text, others: TEMPLE }));

it.each([
  ['a sample', sources.map((source) => ({ ...source, others: {} }))],
  ['a file with effects', withEffects],
])('answers at any place of %s that is damaged, with ranges that lie inside it', (_kind, files) => {
  const slip = fc.tuple(fc.nat(700), fc.nat(6), fc.constantFrom(...SLIPS));
  const property = fc.property(
    fc.constantFrom(...files),
    fc.array(slip, { maxLength: 3 }),
    fc.nat(700),
    (source, slips, place) => {
      const damage = (text, [at, cut, typed]) =>
        text.slice(0, at % (text.length + 1)) + typed + text.slice((at % (text.length + 1)) + cut);
      // The file that is being edited comes first.
      const edited = { [source.name]: slips.reduce(damage, source.text) };
      const { service, campaignFile, text } = editing({ ...edited, ...source.others, ...edited }, source.id);
      const offset = place % (text.length + 1);
      const within = (outer, { start, end }) =>
        expect(outer.start <= start && start <= end && end <= outer.end).toBe(true);
      const whole = { start: 0, end: text.length };

      const completion = service.complete(campaignFile, offset);
      if (completion) within(completion.range, { start: offset, end: offset });
      const hints = service.hints(campaignFile).map((hint) => ({ range: { start: hint.offset, end: hint.offset } }));
      for (const found of [
        completion,
        service.hover(campaignFile, offset),
        ...service.lenses(campaignFile, 'all'),
        ...service.lenses(campaignFile, 'gathered'),
        ...hints,
      ])
        if (found) within(whole, found.range);
      const checkOutline = (outer) => (item) => {
        expect(item.name.trim()).not.toBe('');
        within(outer, item.range);
        within(item.range, item.head);
        item.children.forEach(checkOutline(item.range));
      };
      service.outline(campaignFile).forEach(checkOutline(whole));
      for (const { file, range } of service.references(campaignFile, offset, true))
        within({ start: 0, end: file.text.length }, range);
      try {
        service.rename(campaignFile, offset, 'Autre nom');
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});
