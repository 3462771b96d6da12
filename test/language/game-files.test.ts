import { describe, expect, it } from 'vitest';
import { LanguageService } from '../../src/language/service';
import { applyEdits } from '../../src/campaign/ranges';
import { wanted } from '../engine/systems/custom/support';
import { campaignOf } from '../support/campaign';
import { shown } from './support';

const [GAME, TROUPE] = ['donjon.game.yaml', 'troupe.character.yaml'];

/** One file of a campaign with `before` changed to `after`, where a bar marks the cursor. */
function at(file, before, after, id = 'donjon') {
  const files = wanted(id);
  const marked = files[file].replace(before, after);
  const made = campaignOf({ ...files, [file]: marked.replace('|', '') });
  const service = new LanguageService(made.library);
  const [open, offset] = [service.campaignFile(`/campaign/${file}`), marked.indexOf('|')];
  return {
    ...made,
    labels: () => service.complete(open, offset).suggestions.map(({ label }) => label),
    hover: () => service.hover(open, offset).markdown,
    targets: () => service.definition(open, offset).targets.map(shown),
    lenses: () => service.lenses(open, 'all').map(({ title }) => title),
    rename(name) {
      const { changes, warnings } = service.rename(open, offset, name);
      const texts = changes.map(({ file: { path, text }, edits }) => [
        path.slice('/campaign/'.length),
        applyEdits(text, edits),
      ]);
      return { texts: Object.fromEntries(texts), warnings };
    },
  };
}

describe('completion', () => {
  it.each([
    [TROUPE, 'life: 9', '|', ['life', 'armor'], ['cosmos']],
    [TROUPE, 'plus: 2', '|', ['plus'], ['bonus', 'damage']],
    [TROUPE, 'CA: 13', '|', ['Sagesse', 'CA'], ['Défense', 'Force']],
    [TROUPE, 'Mod Force + Athlétisme', 'Mod|', ['Mod Force', 'Défense'], []],
    ['paravent.yaml', 'donjon', '|', ['donjon', 'generic', 'scion'], ['enquete']],
    [GAME, '  out: life <= 0', '  |', ['out', 'actions', 'reactions'], ['attack']],
    [GAME, '1d20 + weapon.bonus', '1d20 + weapon.b|', ['weapon.bonus', 'target.Défense', 'modifier'], ['total']],
    [GAME, /plus\n$/, 'plus - target.arm|', ['target.armor.bonus'], []],
    [GAME, 'natural = 20', 'na|', ['natural', 'total', 'target.armor.bonus'], ['score', 'attacker.total']],
    [GAME, 'CA + armor.bonus', 'CA + |', ['armor.bonus', 'Mod Force', 'max-life'], ['weapon.bonus']],
  ])('in %s, for %j as %j', (file, before, after, offered, absent) => {
    const labels = at(file, before, after).labels();
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => absent.includes(label))).toEqual([]);
  });
});

describe('hover and lenses', () => {
  it('give a derived value, and lead to its formula', () => {
    const there = at(TROUPE, 'Mod Force + Athlétisme', 'Mod F|orce + Athlétisme');
    expect(there.hover()).toContain('**Mod Force 3**');
    expect(there.targets()).toEqual([`${GAME}:10 Mod Force`]);
  });

  it('explain the keys of a game file', () => {
    expect(at(GAME, 'initiative', 'init|iative').hover()).toContain('The highest acts first');
  });

  it.each([
    ['natural = 20', 'nat|ural = 20', 'kept dice alone'],
    ['1d20 + score', '1d20 + sc|ore', 'traits and bonuses'],
    ['damage: weapon.dice + weapon.plus', 'damage: weapon.di|ce + weapon.plus', 'or 1d4 if it states none'],
    ['armor.bonus', 'ar|mor.bonus', 'worn and whole'],
    ['life <= 0', 'li|fe <= 0', 'gauge “life”'],
    ['target.Défense', 'target.Dé|fense', '**Défense 16**'],
  ])('explain the word in %j', (before, after, meaning) => {
    expect(at(GAME, before, after).hover()).toContain(meaning);
  });

  it('give the chance of a roll, and of each outcome', () => {
    const there = at('passeuse.character.yaml', 'courant: Audace', 'courant: Audace |+ 0', 'serments');
    expect(there.lenses()).toEqual(['Roll Audace · 83%', 'Cœur · 72%', 'Ruse · 42%', 'Roll · 83%']);
    expect(there.hover().replaceAll('\\', '')).toContain('Franc succès 41.7% · Succès coûteux 41.7% · Revers 16.7%');
  });
});

describe('renaming', () => {
  const everywhere = (before, after) =>
    Object.fromEntries(
      Object.entries(wanted('donjon')).flatMap(([name, text]) =>
        text.match(before) ? [[name, text.replace(before, after)]] : [],
      ),
    );

  it.each([
    [TROUPE, 'Force: 16', 'Fo|rce: 16', /(?<!Mod )Force/g],
    [GAME, '[Force', '[Fo|rce', /(?<!Mod )Force/g],
    [TROUPE, 'plus: Mod Force', 'plus: Mod F|orce', /Mod Force/g],
    [GAME, 'target.Défense', 'target.Dé|fense', /Défense/g],
    [GAME, 'Perception', 'Per|ception', /Perception/g],
  ])('from %s, at %j, reaches the game file and every sheet', (file, before, after, name) => {
    expect(at(file, before, after).rename('Puissance')).toEqual({ texts: everywhere(name, 'Puissance'), warnings: [] });
  });

  it.each(['total', 'Sagesse', 'life'])('refuses %s, which the game would not take', (name) => {
    expect(() => at(GAME, '[Force', '[Fo|rce').rename(name)).toThrow(/would break|already has/);
  });
});
