import { describe, expect, test } from 'vitest';
import { campaignOf } from '../support/campaign';

function read(lines) {
  const files = campaignOf({ 'a.character.yaml': `system: forum-d100\nname: Ana\nlife: 9\n${lines}\n` });
  return { data: files.sheet('Ana').data, findings: files.findings() };
}

describe('The keys of every character, as people write them', () => {
  test('a detail keeps what a number would lose.', () => {
    const { data, findings } = read('details:\n  Code: 007\n  Taille: 1,80\n  Tél: [+33]\n  Âge: 20\n  Poids: 0.5');
    expect(findings).toEqual([]);
    expect(data.details).toEqual({ Code: '007', Taille: '1,80', Tél: ['+33'], Âge: 20, Poids: 0.5 });
  });

  test('a character that nobody plays is no player character.', () => {
    expect(['aucun', '"-"', 'Aucassin'].map((text) => read(`player: ${text}`).data.player)).toEqual([
      undefined,
      undefined,
      'Aucassin',
    ]);
  });

  test.each([
    ['Joueuse: Place 1', 'french-key', 'player'],
    ['Expérience: 3', 'french-key', 'xp'],
    ['image: ana.png', 'unknown-key', 'portrait'],
    ['biographie: Née en mer', 'unknown-key', 'notes'],
  ])('%s leads to the right key.', (line, code, key) => {
    expect(read(line).findings.map((found) => [found.code, found.fixes[0].edits[0].text])).toEqual([[code, key]]);
  });
});

test('The kind of a Scion power may be in French.', () => {
  const files = campaignOf({ 'a.technique.yaml': 'system: scion\nname: A\nuse: passive\nkind: Héritage\n' });
  expect(files.sheet('A').data.kind).toBe('birthright');
});
