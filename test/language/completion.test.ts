import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/campaign/ranges';
import { LanguageService } from '../../src/language/service';
import { campaignOf } from '../support/campaign';
import { EVERY_GAME } from '../support/games';
import { editing } from './support';

function at(text, name = 'new.character.yaml', others = {}, system = 'saint-seiya') {
  const editor = editing({ [name]: text, ...others }, system);
  const { range, suggestions = [] } = editor.service.complete(editor.campaignFile, editor.offset) ?? {};
  const named = (label) => suggestions.find((suggestion) => suggestion.label === label);
  return {
    labels: suggestions.map(({ label }) => label),
    named,
    accept: (label) => applyEdits(editor.text, [{ range, text: named(label).text ?? label }]),
  };
}

describe('keys', () => {
  it('offers the keys that the sheet lacks, the required ones first', () => {
    const { labels } = at('name: Ikki\n|\nlife: 3\n');
    expect(labels.slice(0, 2)).toEqual(['rank', 'attributes']);
    expect(labels).toContain('seventh-sense');
    expect(labels).not.toContain('name');
    expect(labels).not.toContain('life');
  });

  it('knows a key that is there in another spelling', () => {
    expect(at('Rank\u00a0: 3\n|').labels).not.toContain('rank');
  });

  it.each([
    ['an empty file', '|', 'name', 'name: '],
    ['a half-typed key', 'name: Ikki\nra|\nlife: 3\n', 'rank', 'name: Ikki\nrank: \nlife: 3\n'],
    ['a key that has its colon', 'ra|ng: 3\n', 'rank', 'rank: 3\n'],
    ['a map', 'attr|', 'attributes', 'attributes:\n  '],
    ['a list', 'tech|', 'techniques', 'techniques:\n  - '],
    ['an item of a list', 'weapons:\n  - name: Lance\n    da|', 'damage', 'weapons:\n  - name: Lance\n    damage: '],
    ['a list with no indentation', 'weapons:\n- name: Lance\n  |', 'bonus', 'weapons:\n- name: Lance\n  bonus: '],
    ['a list with no dash yet', 'weapons:\n  |', 'name', 'weapons:\n  - name: '],
    ['open braces', 'life: { max: 3, |\nrank: 1', 'current', 'life: { max: 3, current: \nrank: 1'],
    ['braces over two lines', 'life: {\n  max: 3,\n  c|\n}', 'current', 'life: {\n  max: 3,\n  current: \n}'],
    ['a file with other faults', 'name: "Ik\nskills: [a\n\tx\nra|', 'rank', 'name: "Ik\nskills: [a\n\tx\nrank: '],
    ['a file with U+2028 in braces', 'life: { a\u2028b }\nra|', 'rank', 'life: { a\u2028b }\nrank: '],
    ['a map with a bare key', 'life:\n  max\n  cu|', 'current', 'life:\n  max\n  current: '],
    ['a file with CRLF', 'life:\r\n  m|\r\nrank: 1\r\n', 'max', 'life:\r\n  max: \r\nrank: 1\r\n'],
    ['the second sheet of a file', 'rank: 1\n---\nra|', 'rank', 'rank: 1\n---\nrank: '],
    ['a list of sheets', '- rank: 1\n- name: B\n  ra|', 'rank', '- rank: 1\n- name: B\n  rank: '],
  ])('completes in %s', (_, before, label, after) => {
    expect(at(before).accept(label)).toBe(after);
  });

  it('follows the game that the sheet names, and not the campaign’s', () => {
    const { labels } = at('SYSTEM: Scion\n|');
    expect(labels).toContain('legend');
    expect(labels).not.toContain('cosmos');
  });

  it.each(['- ', '['])('still answers below a line of 50,000 times %j', (mark) => {
    expect(at(`x-deep:\n  ${mark.repeat(50_000)}\nra|`).labels).toContain('rank');
  });

  it('explains each key', () => {
    expect(at('|').named('rank').about()).toContain('Rank, from 0 to 8');
  });

  it('offers house rules and finding codes in paravent.yaml', () => {
    expect(at('house-rules:\n  saint-seiya:\n    |', 'paravent.yaml').labels).toContain('cosmos-cap-per');
    expect(at('severity:\n  |', 'paravent.yaml').labels).toContain('unknown-key');
  });

  it.each(['# ra|', 'rank: 3 # ra|', 'description: Il ra|', 'description: >\n  ra|', 'x-notes:\n  |', 'name: |'])(
    'offers nothing in free text: %j',
    (text) => expect(at(text).labels).toEqual([]),
  );
});

describe('values', () => {
  it('offers the choices of a field', () => {
    expect(at('use: |', 'new.technique.yaml').labels).toEqual(['attack', 'defense', 'support', 'passive']);
    expect(at('god: |').accept('true')).toBe('god: true');
    expect(at('system: |').labels).toEqual(['saint-seiya', 'scion', 'saga', 'forum-d100', 'generic']);
  });

  it('adds the space that a colon lacks', () => {
    expect(at('armor:|').accept('Armure de la Colombe')).toBe('armor: Armure de la Colombe');
  });

  it('replaces the whole name, spaces included, and leaves the comment', () => {
    expect(at('armor: Armure d|u Lion # or\n').accept('Armure de la Colombe')).toBe(
      'armor: Armure de la Colombe # or\n',
    );
  });

  it('offers the techniques that are not listed yet, in a list that is not closed', () => {
    expect(at('techniques: [pluie de plumes, |\nrank: 1').labels).toEqual(["Mur d'Obsidienne"]);
  });

  it('quotes a name that YAML would misread, once', () => {
    const armor = { 'odd.armor.yaml': 'name: "Or : massif"\nprotection: 1\n' };
    expect(at('armor: |', undefined, armor).accept('Or : massif')).toBe('armor: "Or : massif"');
    expect(at('armor: "O|"', undefined, armor).accept('Or : massif')).toBe('armor: "Or : massif"');
  });

  it('leaves out the sheets of other games, and the character itself', () => {
    const other = { 'ilan.character.yaml': 'system: saga\nname: Ilan\n' };
    expect(at('name: Ikki\nextends: |', undefined, other).labels).toEqual(['Aethys', 'Morvax']);
  });

  it('offers a character or the keys of an entrant on a side', () => {
    const { labels } = at('sides:\n  A:\n    - |', 'new.encounter.yaml');
    expect(labels.slice(0, 3)).toEqual(['Aethys', 'Morvax', 'character']);
  });

  it('narrows a large campaign to the names that hold what is typed', () => {
    const crowd = Object.fromEntries(
      Array.from({ length: 300 }, (_, index) => [`${index}.armor.yaml`, `name: Écu ${index}\n`]),
    );
    expect(at('armor: ecu 99|', undefined, crowd).labels).toEqual(['Écu 99']);
  });
});

describe('traits', () => {
  it('offers the game’s traits and the campaign’s, but none that the sheet has under another name', () => {
    const other = { 'b.character.yaml': 'name: B\nattributes: { Charisme: 2 }\n' };
    const { labels } = at('attributes:\n  agilite: 2\n  |', undefined, other);
    expect(labels).toEqual(expect.arrayContaining(['Vigueur', 'Psychisme', 'Charisme']));
    for (const absent of ['Agilité', 'Agility', 'Mythologie']) expect(labels).not.toContain(absent);
  });

  it('offers purposes and traits as the scope of a modifier', () => {
    const { labels } = at('skills: { Cuisine: 1 }\nmodifiers:\n  - { name: X, to: | }');
    expect(labels).toEqual(expect.arrayContaining(['attack', 'Cuisine']));
  });
});

describe('rolls and formulas', () => {
  const sheet = 'skills:\n  Corps-à-corps: 2\n  Arts du feu: 1\nrolls:\n  a: ';

  it.each([
    ['|', 'Arts du feu', 'Arts du feu'],
    ['Vigueur + Arts d|', 'Arts du feu', 'Vigueur + Arts du feu'],
    ['Vigueur+Arts |', 'Arts du feu', 'Vigueur+Arts du feu'],
    ['2 + corps-a|', 'Corps-à-corps', '2 + Corps-à-corps'],
    ['Vigueur-My|', 'Mythologie', 'Vigueur-Mythologie'],
    ['Vig|uer + 2', 'Vigueur', 'Vigueur + 2'],
    ['"Vigueur + |"', 'Prière', '"Vigueur + Prière"'],
    ['Vigueur |', 'vs', 'Vigueur vs '],
    ['2d6 c|', 'contre', '2d6 contre '],
    ['Vigueur vs |', '15', 'Vigueur vs 15'],
  ])('completes %j', (before, label, after) => {
    expect(at(sheet + before).accept(label)).toBe(sheet + after);
  });

  it('offers the sheet’s own traits first, with their scores, then those it inherits', () => {
    const { labels, named } = at(`extends: Morvax\n${sheet}|`);
    expect(labels.slice(0, 3)).toEqual(['Corps-à-corps', 'Arts du feu', 'Vigueur']);
    expect(named('Vigueur').detail).toBe('7');
  });

  it('offers the variables of a price, with the kinds of trait that its game has', () => {
    const { labels } = at('house-rules:\n  saint-seiya:\n    xp-cost: 2 * |', 'paravent.yaml');
    expect(labels).toEqual(expect.arrayContaining(['score', 'new-score', 'is-skill', 'is-rank']));
    expect(labels).not.toContain('is-epic');
  });

  it('offers functions in a formula and not in a roll', () => {
    const rules = 'house-rules:\n  saint-seiya:\n    max-life: 10 * ';
    expect(at(`${rules}fl|`, 'paravent.yaml').accept('floor')).toBe(`${rules}floor(`);
    expect(at(`${rules}|`, 'paravent.yaml').labels).toContain('Vigueur');
    expect(at(`${sheet}|`).labels).not.toContain('floor');
  });

  it.each(['if(rank >= ', 'if(rank > 1 and ', 'if(not '])('offers traits after “%s”', (start) => {
    const rule = `house-rules:\n  saint-seiya:\n    max-life: ${start}`;
    for (const typed of ['', 'Arts m'])
      expect(at(`${rule}${typed}|`, 'paravent.yaml').accept('Arts martiaux')).toBe(`${rule}Arts martiaux`);
  });

  it('completes a character, then its traits, in a note', () => {
    expect(at('Un `roll: Ae|`', 'notes.md').accept('Aethys')).toBe('Un `roll: Aethys: `');
    expect(at('`roll: Aethys: 2 + My|`', 'notes.md').accept('Mythologie')).toBe('`roll: Aethys: 2 + Mythologie`');
    expect(at('`roll: 1d6` Ae|', 'notes.md').labels).toEqual([]);
  });

  it('offers no passive technique as a roll', () => {
    const ana = {
      'ana.character.yaml': 'name: Ana\nextends: Aethys\ntechniques: [Tir vif, Tir sûr]\n',
      'vif.technique.yaml': 'name: Tir vif\nuse: attack\ntype: physique\ncost: 10%\ndamage: 10\n',
      'sur.technique.yaml': 'name: Tir sûr\nuse: passive\neffect: { value: 1, to: attack }\n',
    };
    const { labels } = at('`roll: Ana: Ti|`', 'notes.md', ana);
    expect(labels.filter((label) => label.startsWith('Tir'))).toEqual(['Tir vif']);
  });
});

describe('accepting a suggestion among text that is already there', () => {
  const ODD = {
    'a.armor.yaml': "name: 'L''Écu \"d\\or\"'\nprotection: 1\n",
    'b.character.yaml': `name: "Garde : noir"\nextends: Morvax\nskills: { Arts martiaux: 1 }\nrolls: { Lire un plan: Vigueur }\n`,
    'c.character.yaml': 'name: Soldat noir\nextends: Morvax\n',
  };

  it.each([
    ["techniques: ['M|']", "Mur d'Obsidienne", "techniques: ['Mur d''Obsidienne']"],
    ["techniques: ['Mur d'|'Obs', x]", "Mur d'Obsidienne", "techniques: ['Mur d''Obsidienne', x]"],
    ['techniques:\n  "Pl|"', 'Pluie de Plumes', 'techniques:\n  "Pluie de Plumes"'],
    ['armor: "L|"', 'L\'Écu "d\\or"', String.raw`armor: "L'Écu \"d\\or\""`],
    ["armor: 'L|'", 'L\'Écu "d\\or"', String.raw`armor: 'L''Écu "d\or"'`],
    ['techniques: [Pluie| de Plumes, x]', 'Pluie de Plumes', 'techniques: [Pluie de Plumes, x]'],
    ['skills: { Ar|ts martiaux : 1 }', 'Arts martiaux', 'skills: { Arts martiaux : 1 }'],
    ['attributes:\n  Vig|eur:5', 'Vigueur', 'attributes:\n  Vigueur:5'],
    ['tech|\n- x', 'techniques', 'techniques:\n- x'],
    ['weapons:\n |\n name: x', 'damage', 'weapons:\n damage: \n name: x'],
    ['{ description: "a\n  b", ra| }', 'rank', '{ description: "a\n  b", rank:  }'],
  ])('writes %j', (before, label, after) => {
    expect(at(before, undefined, ODD).accept(label)).toBe(after);
  });

  it.each([
    'techniques: |[x]',
    '|\n{ name: A }',
    "techniques: ['x'|]",
    'techniques: [| \n  x]',
    'techniques: |\n- x',
    'life: 3\n  |',
    'life: { | \n  max: 3 }',
    'skills:\n | Tir: 1',
    'armor: Armure de| \n  la Colombe',
    'armor: "Armure de| \n  la Colombe"',
    'name: A\n---|\nname: B',
  ])('offers nothing where nothing fits: %j', (text) => {
    expect(at(text).labels).toEqual([]);
  });

  const sheet = `skills: { Arts martiaux: 1, Mêlée (épées): 1, Lancer d'écu: 1, "Art: Chant": 1, Lutte contre le feu: 1 }\nrolls:\n  a: `;

  it.each([
    ['Ar|ts martiaux + 2', 'Arts martiaux', 'Arts martiaux + 2'],
    ['Arts| martiax vs 15', 'Arts martiaux', 'Arts martiaux vs 15'],
    ['A| martiaux', 'Arts martiaux', 'Arts martiaux'],
    ['|Arts martiaux - 1', 'Vigueur', 'Vigueur - 1'],
    ['2 + Mêlée (ép|ées)', 'Mêlée (épées)', '2 + Mêlée (épées)'],
    ['Lutte contre |le feu', 'Lutte contre le feu', 'Lutte contre le feu'],
    ["'2 + L|'", "Lancer d'écu", "'2 + Lancer d''écu'"],
    ["'Lancer d''é|cu + 2'", "Lancer d'écu", "'Lancer d''écu + 2'"],
    ['Ar|', 'Art: Chant', '"Art: Chant"'],
    ['"2 + Ar|"', 'Art: Chant', '"2 + Art: Chant"'],
    ['Ag| Vigueur', 'Agilité', 'Agilité Vigueur'],
    ['Vigueur v|s 15', 'contre', 'Vigueur contre 15'],
    ['Vigueur |15', 'vs', 'Vigueur vs 15'],
    ['Vigueur vs 1|0', '15', 'Vigueur vs 15'],
  ])('writes %j in a roll', (before, label, after) => {
    expect(at(sheet + before).accept(label)).toBe(sheet + after);
  });

  it('leaves out a trait that would need quotes around the rest of the roll', () => {
    const { labels } = at(`${sheet}2 + Ar|`);
    expect([labels.includes('Arts martiaux'), labels.includes('Art: Chant')]).toEqual([true, false]);
  });

  it('gives a function no second parenthesis', () => {
    const rule = 'house-rules:\n  saint-seiya:\n    max-life: ';
    expect(at(`${rule}fl|oor(5 / 2)`, 'paravent.yaml').accept('ceil')).toBe(`${rule}ceil(5 / 2)`);
  });

  it.each([
    ['`roll: Mor|: Vigueur`', 'Morvax', '`roll: Morvax: Vigueur`'],
    ['`roll: Mor|vax : Vigueur`', 'Aethys', '`roll: Aethys : Vigueur`'],
    ['`roll:| Morvax: Vigueur`', 'Aethys', '`roll: Aethys: Vigueur`'],
    ['`roll: Sol|dat inconnu: Vigueur`', 'Soldat noir', '`roll: Soldat noir: Vigueur`'],
    ['`roll: Sol|dat noir`', 'Soldat noir', '`roll: Soldat noir: `'],
    ['`roll: Garde : n|oir: Vigueur`', 'Garde : noir', '`roll: Garde : noir: Vigueur`'],
    ['`roll: |2d6`', 'Morvax', '`roll: Morvax: 2d6`'],
    ['`roll: Mor| Vigueur`', 'Morvax', '`roll: Morvax: Vigueur`'],
    ['`roll: Mor|vax: Vigueur', 'Morvax', '`roll: Morvax: Vigueur'],
    ['`roll: Mor| et puis : `x`', 'Morvax', '`roll: Morvax: et puis : `x`'],
    ['`roll: Garde : noir: Arts| martiaux`', 'Arts martiaux', '`roll: Garde : noir: Arts martiaux`'],
    ['`roll: Garde : noir: Lire| un plan`', 'Lire un plan', '`roll: Garde : noir: Lire un plan`'],
  ])('writes %j in a note', (before, label, after) => {
    expect(at(before, 'notes.md', ODD).accept(label)).toBe(after);
  });
});

describe('scripts', () => {
  const start = 'name: X\nsides:\n  A: [{ character: Aethys, armored: false }]\n  B: [Morvax]\nscript:\n';
  const begun = `${start}  - { do: initiative, dice: [9, 4, 6, 5] }\n`;
  const step = (text) => at(text, 'new.encounter.yaml').labels;

  it('offers the commands that are legal at this step first', () => {
    expect(step(`${start}  - do: |`)[0]).toBe('initiative');
    expect(step(`${begun}  - { do: no-raises }\n  - { do: |`)[0]).toBe('attack');
  });

  it('offers the arguments of the step’s command', () => {
    const keys = step(`${begun}  - { do: attack, by: Aethys, | }`);
    expect(keys).toEqual(expect.arrayContaining(['target', 'cosmos', 'dice']));
    expect(keys).not.toContain('by');
  });

  it('offers what the table would offer, with the dice of the steps above', () => {
    expect(step(`${begun}  - { do: raise, by: Aethys, rank: | }`).toSorted()).toEqual(['4', '9']);
    expect(step(`${begun}  - { do: no-raises }\n  - { do: attack, by: Aethys, target: |`)[0]).toBe('Morvax');
    expect(step(`${start}  - { do: technique, by: Aethys, technique: | }`)).toEqual(['Pluie de Plumes']);
  });

  it('numbers the copies of a character', () => {
    const text = 'sides:\n  A: Aethys\n  B:\n    - character: Morvax\n      count: 2\nscript:\n  - { do: attack, by: |';
    expect(step(text)).toEqual(['Aethys', 'Morvax 1', 'Morvax 2']);
  });
});

describe('in every game', () => {
  const scripted = EVERY_GAME.flatMap(({ id }) => {
    const folder = join(import.meta.dirname, '../../examples', id);
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yaml'));
    const files = Object.fromEntries(
      names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name), 'utf8')]),
    );
    return Object.keys(files).flatMap((name) =>
      /^script:/m.test(files[name]) ? { name: `${id}/${name}`, path: name, files } : [],
    );
  });

  it.each(scripted)('offers each command and each fighter that $name writes', ({ path, files }) => {
    const { library } = campaignOf(files);
    const service = new LanguageService(library);
    const campaignFile = service.campaignFile(`/campaign/${path}`);
    const written = [...files[path].matchAll(/(?<=\b(?:do|by|target): )[^,}[\n]*[^\s,}[]/g)];
    expect(written.length).toBeGreaterThan(0);
    for (const { 0: value, index } of written) {
      expect(service.complete(campaignFile, index).suggestions.map(({ label }) => label)).toContain(value);
    }
  });
});

it.each([
  ['[Mo|rv x3]', '[Morvax x3]'],
  ['[Morv| (3)]', '[Morvax (3)]'],
  ['["3 |Aethys"]', '["3 Morvax"]'],
  ['Mo| x3', 'Morvax x3'],
  ['\n    - 3 Mo|', '\n    - 3 Morvax'],
  ['[|3 Aethys]', undefined],
])('keeps the count of copies in %j', (before, after) => {
  const encounter = (side) => ({ 'e.encounter.yaml': `name: E\nsides:\n  A: [Aethys]\n  B: ${side}\n` });
  const { service, campaignFile, offset, apply } = editing(encounter(before));
  const { range, suggestions } = service.complete(campaignFile, offset);
  const morvax = suggestions.find(({ label }) => label === 'Morvax');
  const edits = morvax && [{ range, text: morvax.text }];
  expect(edits && apply([{ file: campaignFile.file, edits }])).toEqual(after && encounter(after));
});
