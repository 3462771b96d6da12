import { describe, expect, it } from 'vitest';
import { applyEdits, insert } from '../../src/campaign/ranges';
import { setLanguage } from '../../src/text/translate';
import { editing, sample } from './support';

const aethys = (before = '', after = before) => sample('aethys.character.yaml', before, after);

function hover(files) {
  const { service, campaignFile, offset } = editing(files);
  return service.hover(campaignFile, offset)?.markdown;
}

/** The lines that have a hint, with each hint between angle brackets. */
function hinted(files) {
  const { service, campaignFile, text } = editing(files);
  const edits = service.hints(campaignFile).map(({ offset, label }) => insert(offset, ` ‹${label}›`));
  return applyEdits(text, edits)
    .split('\n')
    .filter((line) => line.includes('‹'));
}

describe('hover', () => {
  it('says what a field means and how the value beside it comes about', () => {
    const text = hover(aethys('rank: 3', 'ra|nk: 3'));
    expect(text).toContain('Rank, from 0 to 8.');
    expect(text).toContain('**Cosmos per turn 50** · (Psychisme 7 + rank 3) × 5');
  });

  it('explains on the name the derived values that go beside no field', () => {
    expect(hover(sample('morvax.character.yaml', 'Morvax', 'Mor|vax'))).toContain('**Actions per turn 2** · 2');
  });

  it('tells a house rule of the table from a default of Paravent’s', () => {
    const rank = aethys('rank: 3', 'ra|nk: 3');
    expect(hover(rank)).toContain('`cosmos-cap-per`, which is at Paravent’s default');
    const settings = { 'paravent.yaml': 'house-rules: { saint-seiya: { cosmos-cap-per: action } }' };
    expect(hover({ ...rank, ...settings })).toContain('your house rule `cosmos-cap-per`');
  });

  it('speaks French', () => {
    setLanguage('fr');
    expect(hover(aethys('rank: 3', 'ra|nk: 3'))).toContain('Septième Sens');
  });

  it('marks the default of a house rule as Paravent’s', () => {
    const text = hover({ 'paravent.yaml': 'house-rules:\n  saint-seiya:\n    cosmos-cap|-per: action\n' });
    expect(text).toContain('Choices: `turn`, `action`.');
    expect(text).toContain('Paravent’s default: `turn`.');
  });

  it('gives a referenced sheet in brief', () => {
    const text = hover(sample('duel.encounter.yaml', '[Morvax', '[Mor|vax'));
    for (const part of ['**Morvax** · Character · morvax.character.yaml', 'Life 480', 'Vigueur 7', "Mur d'Obsidienne"])
      expect(text).toContain(part);
  });

  it('gives a technique’s cost for the character who names it', () => {
    // 46% of 228, as in the game's worked example.
    expect(hover(aethys('- Pluie', '- Plu|ie'))).toContain('105');
  });

  it('says that a referenced sheet is broken', () => {
    const files = { ...aethys('Armure de', 'Arm|ure de'), ...sample('colombe.armor.yaml', '20', 'vingt') };
    expect(hover(files)).toContain('This sheet has a mistake');
  });

  it('gives the score of a word and the odds of its roll', () => {
    const text = hover(aethys('+ Mythologie', '+ Myth|ologie'));
    for (const part of ['**Mythologie 3**', 'Intelligence 4 + Mythologie 3', '30%']) expect(text).toContain(part);
  });

  it('says that a known skill which the sheet lacks counts 0', () => {
    expect(hover(aethys('+ Mythologie', '+ Méde|cine'))).toContain('counts 0');
  });

  it('explains a command of a script and a roll in a note', () => {
    expect(hover(sample('duel.encounter.yaml', 'sides:', 'script: [{ do: att|ack }]\nsides:'))).toContain('`target`');
    expect(hover({ 'n.md': '`roll: 2d|6-1`' })).toContain('Average: 6');
  });

  it('shows a sheet’s text as typed, with no link or markup', () => {
    const armor = {
      'x.armor.yaml': 'name: <b>|Or</b>\nprotection: 1\ndescription: "![a](https://example.org/a.png) *b*"\n',
    };
    expect(hover(armor)).toContain('**\\<b\\>Or\\</b\\>**');
    expect(hover(armor)).toContain('!\\[a\\](https\\://example.org/a.png) \\*b\\*');
  });

  it('has nothing to say on a comment or a plain line of a note', () => {
    expect(hover(aethys('# Rank', '# Ra|nk'))).toBeUndefined();
    expect(hover({ 'n.md': 'Aet|hys' })).toBeUndefined();
  });
});

describe('inlay hints', () => {
  it('shows derived values beside the fields that they come from', () => {
    expect(hinted(aethys())).toEqual([
      'rank: 3 ‹Cosmos per turn: 50›',
      'life: { max: 400, current: 400 } ‹Life per rest: 50›',
      'cosmos: 228 ‹Cosmos per rest: 35›',
      'actions: 2 ‹Actions per turn: 3›',
    ]);
  });

  it('shows no cap with the Seventh Sense', () => {
    expect(hinted(aethys('seventh-sense: false', 'seventh-sense: oui'))[0]).toBe('rank: 3 ‹Cosmos per turn: ∞›');
  });

  it('stays on the key of a value that takes several lines', () => {
    expect(hinted(aethys('cosmos: 228', 'cosmos:\n  max: 228'))[2]).toBe('cosmos: ‹Cosmos per rest: 35›');
  });

  it('works from what a variant inherits, and shows beside “extends” what has no line of its own', () => {
    expect(hinted({ 'b.character.yaml': 'name: B\nextends: Aethys\nrank: 5\n' })).toEqual([
      'extends: Aethys ‹Actions per turn: 3› ‹Cosmos per rest: 35› ‹Life per rest: 50›',
      'rank: 5 ‹Cosmos per turn: 60›',
    ]);
  });

  it('shows no figure that rests on a faulty value, here or in the sheet that is extended', () => {
    const broken = aethys('Psychisme: 7', 'Psychisme: sept');
    expect(hinted(broken)).toEqual([]);
    expect(hinted({ 'b.character.yaml': 'name: B\nextends: Aethys\nrank: 5\n', ...broken })).toEqual([]);
  });
});
