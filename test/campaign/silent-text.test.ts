import { describe, expect, test } from 'vitest';
import { campaignOf } from '../support/campaign';
import { fixed, underlined } from './aethys';

const PATH = 'a.character.yaml';

function open(lines) {
  return campaignOf({ [PATH]: `system: forum-d100\nlife: 20\n${/^name:/.test(lines) ? '' : 'name: Ana\n'}${lines}\n` });
}

describe('What YAML would read otherwise gets a warning, and a fix that says what was meant', () => {
  test.each([
    ['name: &Co les amis', 'dropped-text: &Co les amis', { name: '&Co les amis' }],
    ['description: &Co', 'dropped-text: &Co', { description: '&Co' }],
    ['description: !!Attention au feu', 'dropped-text: !!Attention au feu', { description: '!!Attention au feu' }],
    [
      'description: Elle crie #Victoire !',
      'cut-by-comment: Elle crie #Victoire !',
      { description: 'Elle crie #Victoire !' },
    ],
    ['description: #1 du tournoi', 'cut-by-comment: #1 du tournoi', { description: '#1 du tournoi' }],
    ['items:\n  - name: Clé #rouge', 'cut-by-comment: Clé #rouge', { items: [{ name: 'Clé #rouge' }] }],
    ['items:\n  - Clé #rouge', 'cut-by-comment: Clé #rouge', { items: [{ name: 'Clé #rouge' }] }],
    ['skills: { Tir: 0.65 }', 'doubtful-value: 0.65', { skills: { Tir: '65%' } }],
    ['dodge: 0,07', 'doubtful-value: 0,07', { dodge: '7%' }],
    ['skills: { x-ray: 40 }', 'dropped-text: x-ray', { skills: { 'X-ray': 40 } }],
    ['attributes: { "x-factor": 40% }', 'dropped-text: "x-factor"', { attributes: { 'X-factor': '40%' } }],
    ['rolls: { x-ray: Dodge + 10 }', 'dropped-text: x-ray', { rolls: { 'X-ray': 'Dodge + 10' } }],
  ])('%s', (lines, expected, meant) => {
    const { findings, file, campaign } = open(lines);
    expect(underlined(findings())).toEqual([expected]);
    expect(findings()[0].severity).toBe('warning');
    expect(campaign.character(file(PATH).sheets[0])).toBeDefined();

    const mended = campaignOf({ [PATH]: fixed(file(PATH).text, findings()[0]) });
    expect(mended.findings()).toEqual([]);
    expect(mended.file(PATH).sheets[0].data).toMatchObject(meant);
  });

  test('A cost of 0.1 in Saint Seiya, and a side called x-men', () => {
    const { findings } = campaignOf({
      'a.technique.yaml': 'system: saint-seiya\nname: A\nuse: attack\ncost: 0.1',
      'a.character.yaml': 'system: forum-d100\nname: Ana\nlife: 9',
      'e.encounter.yaml': 'system: forum-d100\nname: E\nsides: { A: [Ana], B: [Ana], x-men: [Ana] }',
    });
    expect(underlined(findings()).sort()).toEqual(['doubtful-value: 0.1', 'dropped-text: x-men']);
  });
});

test.each([
  'description: Elle crie # à relire',
  'description: "Elle crie" #relu',
  'dodge: 40 #relu',
  'dodge: 0.5%',
  'dodge: &base 40',
  'description: &texte Un garde\nx-copie: *texte',
  'description: !!str 007',
  'skills: { x-note: à revoir, x-base: &base 40, Tir: *base }',
  'rolls: { x-note: à revoir }',
  'x-age: 40',
])('There is nothing to say about %j', (lines) => {
  expect(open(lines).findings()).toEqual([]);
});
