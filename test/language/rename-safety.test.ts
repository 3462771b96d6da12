import { describe, expect, it } from 'vitest';
import { editing, SAINT, sample, shown } from './support';

/** The new text of the files that change, and what the user is told first. */
function renamed(files, name, system = 'saint-seiya') {
  const { service, campaignFile, offset, apply, findings } = editing(files, system);
  const { changes, warnings } = service.rename(campaignFile, offset, name);
  return { texts: apply(changes), warnings, codes: findings().map(({ code }) => code) };
}

const clean = (texts) => ({ texts, warnings: [], codes: [] });
const bare = (text) => text.replace('|', '');
const knight = (name, rest = '') => `name: ${name}\nextends: Morvax\n${rest}`;
const encounter = (sides, ...steps) =>
  `name: E\nsides: ${sides}\nscript:\n${steps.map((step) => `  - ${step}\n`).join('')}`;

describe('two sheets of one name', () => {
  const copyOf = (file, path, name) => ({ [path]: sample(file, `name: ${bare(name)}`, `name: ${name}`)[file] });

  // A reference goes to the first of them in the order of paths, so the copy is tried on both sides of the original.
  it.each([
    ['aethys.character.yaml', 'a.character.yaml', 'Ae|thys'],
    ['aethys.character.yaml', 'z.character.yaml', 'Ae|thys'],
    ['colombe.armor.yaml', 'a.armor.yaml', 'Arm|ure de la Colombe'],
    ['pluie-de-plumes.technique.yaml', 'a.technique.yaml', 'Pl|uie de Plumes'],
    ['pluie-de-plumes.technique.yaml', 'z.technique.yaml', 'Pl|uie de Plumes'],
  ])('a copy of %s in %s changes alone', (file, path, name) => {
    const copy = copyOf(file, path, name);
    const { texts, warnings, codes } = renamed({ ...copy, 'n.md': '`roll: Aethys: Pluie de Plumes`' }, 'Autre');
    expect({ texts, warnings, codes }).toEqual(clean({ [path]: copy[path].replace(name, 'Autre') }));
  });

  it('either of two in one file changes alone', () => {
    const two = (first, second) => `${knight(first)}---\n${knight(second)}---\nname: C\nextends: B\n`;
    expect(renamed({ 'b.character.yaml': two('|B', 'B') }, 'D')).toEqual(clean({ 'b.character.yaml': two('D', 'B') }));
    expect(renamed({ 'b.character.yaml': two('B', '|B') }, 'D')).toEqual(clean({ 'b.character.yaml': two('B', 'D') }));
  });

  it('a fault that the duplicate hid does not stop the rename', () => {
    const files = {
      'a.character.yaml': knight('Ae|thys'),
      'e.encounter.yaml': encounter('{ A: [Aethys], B: [Morvax] }', '{ do: fly }'),
    };
    expect(renamed(files, 'Autre')).toMatchObject({ warnings: [], codes: ['refused-step'] });
  });

  it.each([
    [
      'a reference',
      { 'a.character.yaml': knight('Aethys'), 'n.md': '`roll: Ae|thys: Vigueur`' },
      'Autre',
      'First rename one',
    ],
    ['a trait', { 'a.character.yaml': knight('Aethys', 'skills: { Ru|se: 1 }') }, 'Flair', 'First rename one'],
    ['another spelling', { 'a.character.yaml': knight('Ae|thys') }, 'AETHYS', 'already called'],
    [
      'a name that both borrow',
      { 'a.character.yaml': '- &b { name: B|b, extends: Morvax }\n- { <<: *b }\n' },
      'C',
      'its own “name”',
    ],
  ])('refuses %s', (_, files, name, reason) => expect(() => renamed(files, name)).toThrow(reason));

  it('a reference leads to both', () => {
    const { service, campaignFile, offset } = editing({
      'a.character.yaml': knight('Aethys'),
      'n.md': '`roll: Ae|thys: 1d6`',
    });
    expect(service.definition(campaignFile, offset).targets.map(shown)).toEqual([
      'a.character.yaml:1 Aethys',
      'aethys.character.yaml:3 Aethys',
    ]);
  });
});

describe('a word of a script that is something else', () => {
  const scion = (name, rest) =>
    `name: ${name}\nlegend: 2\nwillpower: 5\nattributes: { Dextérité: 1, Astuce: 1 }\nskills: { Mêlée: 1 }\n${rest}\n`;
  const power = (name) => `name: ${name}\nuse: attack\nroll: Dextérité\ndamage: 1\n`;
  const arms = (name) => ({
    'ana.character.yaml': scion('Ana', 'weapons: [{ name: Lance, skill: Mêlée, speed: 5 }]'),
    'bob.character.yaml': scion('Bob', `techniques: [${bare(name)}]`),
    'lance.technique.yaml': power(name),
  });
  const duel = (...steps) => ({ 'e.encounter.yaml': encounter('{ A: [Ana], B: [Bob] }', ...steps) });

  it('a weapon that is called like a power stays', () => {
    const steps = (name) => duel('{ do: attack, by: Ana, with: Lance }', `{ do: attack, by: Bob, with: ${name} }`);
    const { texts, warnings } = renamed({ ...arms('La|nce'), ...steps('Lance') }, 'Foudre', 'scion');
    expect(texts).toMatchObject(steps('Foudre'));
    expect(warnings).toEqual([]);
  });

  it('a step that names nobody is for the fighter whose turn it is', () => {
    const steps = (dice, name) => duel(`{ do: join-battle, dice: ${dice} }`, `{ do: attack, with: ${name} }`);
    const after = (dice) => renamed({ ...arms('La|nce'), ...steps(dice, 'Lance') }, 'Foudre', 'scion');
    expect(after('[10, 2]')).toMatchObject({ warnings: [], codes: [] });
    expect(after('[10, 2]').texts).not.toHaveProperty(['e.encounter.yaml']);
    expect(after('[2, 10]')).toMatchObject(clean(steps('[2, 10]', 'Foudre')));
  });

  it('is left, with a warning, when the script does not play that far', () => {
    const { texts, warnings } = renamed(
      { ...arms('La|nce'), ...duel('{ do: fly }', '{ do: attack, with: Lance }') },
      'Foudre',
      'scion',
    );
    expect(texts).not.toHaveProperty(['e.encounter.yaml']);
    expect(warnings).toEqual([expect.stringMatching(/cannot tell.*“Lance”.*e\.encounter\.yaml:5\.$/)]);
  });

  it('a purpose and a gift stay when a skill is called like them', () => {
    const steps = {
      'e.encounter.yaml': encounter(
        '{ A: [B], C: [Morvax] }',
        '{ do: effect, target: B, name: X, to: attack }',
        '{ do: grant, by: B, gift: life }',
      ),
    };
    for (const skill of ['Att|ack', 'Li|fe']) {
      const { texts } = renamed({ 'b.character.yaml': knight('B', `skills: { ${skill}: 1 }`), ...steps }, 'Ruse');
      expect(Object.keys(texts)).toEqual(['b.character.yaml']);
    }
  });

  it('the words of a named roll are no traits', () => {
    const files = (trait) => ({
      'b.character.yaml': knight(
        'B',
        `skills: { ${trait}: 1 }\nrolls: { Tir posé: ${bare(trait)} + 2, Tir + 1 bis: 1d6 }`,
      ),
      'e.encounter.yaml': encounter(
        '{ A: [B], C: [Morvax] }',
        '{ do: check, by: B, roll: Tir + 1 bis, dice: [1] }',
        `{ do: check, by: B, roll: ${bare(trait)}, dice: [1] }`,
      ),
      'n.md': `\`roll: B: Tir posé\` \`roll: B: Tir + 1 bis\` \`roll: B: ${bare(trait)} + 1\``,
    });
    expect(renamed(files('T|ir'), 'Arc')).toEqual(clean(files('Arc')));
  });
});

describe('an entry that counts as one of the game’s traits', () => {
  const sheet = (entry, word = 'Mêlée') => ({
    'b.character.yaml': `name: B\nlegend: 2\nwillpower: 5\nattributes: { Dextérité: 1 }\nskills: { ${entry}: 4 }\nrolls: { a: ${word}, b: Dextérité + ${bare(entry)} }\n`,
  });

  it('changes where it is written out, and not where the game’s name stands for it', () => {
    expect(renamed(sheet('Me|lee (Swords)'), 'Mêlée (Épées)', 'scion')).toEqual(clean(sheet('Mêlée (Épées)')));
    expect(renamed(sheet('Me|lee (Swords)'), 'Mêlée', 'scion').texts).toEqual(sheet('Mêlée'));
  });

  it('is not lost without a word', () => {
    expect(renamed(sheet('Me|lee (Swords)'), 'Épées', 'scion').warnings).toEqual([
      expect.stringContaining('no longer find it'),
    ]);
  });

  it('is where the game’s name leads', () => {
    const { service, campaignFile, offset } = editing(sheet('Melee (Swords)', 'Mê|lée'), 'scion');
    expect(service.definition(campaignFile, offset).targets.map(shown)).toEqual(['b.character.yaml:5 Melee (Swords)']);
  });

  it('shows its score under either name', () => {
    for (const files of [sheet('Me|lee (Swords)'), sheet('Melee (Swords)', 'Mê|lée')]) {
      const { service, campaignFile, offset } = editing(files, 'scion');
      expect(service.hover(campaignFile, offset).markdown).toMatch(/Swords\W+4\*\*/);
    }
  });

  it('stays apart from another entry for the same ability', () => {
    const both = (second) => sheet(`Conduite: 2, ${second}`, 'Conduite')['b.character.yaml'].replace(/\+ .*, /, '+ ');
    expect(renamed({ 'b.character.yaml': both('Pilo|tage') }, 'Voile', 'scion')).toEqual(
      clean({ 'b.character.yaml': both('Voile') }),
    );
  });
});

describe('a rename follows', () => {
  it.each([
    ['Loup x3', 'Chien', 'Chien x3'],
    ['3 Loup', 'Chien', '3 Chien'],
    ['Loup (3)', 'Chien, fou', '"Chien, fou (3)"'],
  ])('a character into the line %j, and keeps the count', (line, name, after) => {
    const fight = (written, by) => encounter(`{ A: [${written}], B: [Morvax] }`, `{ do: hide, target: ${by} }`);
    const files = { 'b.character.yaml': knight('Lo|up'), 'e.encounter.yaml': fight(line, 'Loup 3') };
    const target = name === 'Chien' ? 'Chien 3' : `"${name} 3"`;
    expect(renamed(files, name)).toMatchObject(clean({ 'e.encounter.yaml': fight(after, target) }));
  });

  it.each([
    '`roll: Le\nLoup: Ruse\r\nfine + 1`',
    '> `roll: Le\n> Loup: Ruse\n> fine + 1`',
    '- `roll: Le\n  Loup: Ruse\n  fine + 1`',
  ])('a name that the note %j breaks over two lines', (note) => {
    const after = (name, trait) =>
      renamed({ 'b.character.yaml': knight(name, `skills: { ${trait}: 1 }`), 'n.md': note }, 'Zed');
    expect(after('Le L|oup', 'Ruse fine')).toMatchObject(clean({ 'n.md': note.replace(/Le\W+Loup/, 'Zed') }));
    expect(after('Le Loup', 'Ru|se fine')).toMatchObject(clean({ 'n.md': note.replace(/Ruse\W+fine/, 'Zed') }));
  });

  it('a technique into notes and checks, unless a named roll has its name there', () => {
    const files = (name) => ({
      'b.character.yaml':
        knight('B', `techniques: [${name}]\n`) +
        `---\n${knight('C', `techniques: [${bare(name)}]\nrolls: { Onde: 1d6 }`)}`,
      'onde.technique.yaml': `name: ${bare(name)}\nuse: attack\ncost: 1\nroll: Psychisme\ndamage: 1\n`,
      'e.encounter.yaml': encounter(
        '{ A: [B], D: [C] }',
        `{ do: check, by: B, roll: ${bare(name)}, dice: [1] }`,
        '{ do: check, by: C, roll: Onde, dice: [1] }',
      ),
      'n.md': `\`roll: B: ${bare(name)}\` \`roll: C: Onde\``,
    });
    expect(renamed(files('On|de'), 'Vague')).toEqual(clean(files('Vague')));
  });

  it('a technique into the steps that end its effect, unless the effect has its own name', () => {
    const files = (name, own = '', effect = bare(name)) => ({
      'b.character.yaml': `name: B\nextends: Brigand\nskills: { Emprise: 90 }\ntechniques: [${bare(name)}]\n`,
      'onde.technique.yaml': `name: ${name}\nskill: Emprise\neffect: { ${own}penalty: 5 }\n`,
      'e.encounter.yaml': encounter(
        '{ A: [B], C: [Brigand] }',
        `{ do: end-effect, target: Brigand, name: ${effect} }`,
        `{ do: end-effect, target: Brigand, name: ${effect} (2) }`,
      ),
    });
    expect(renamed(files('On|de'), 'Vague', 'forum-d100').texts).toEqual(files('Vague'));
    expect(renamed(files('On|de', 'name: Onde, '), 'Vague', 'forum-d100').texts).not.toHaveProperty([
      'e.encounter.yaml',
    ]);
  });

  it('a trait into house rules, and so to all who have it, but not a variable of the same name', () => {
    const files = (trait, here = bare(trait)) => ({
      'paravent.yaml': `system: saint-seiya\nhouse-rules:\n  saint-seiya:\n    initiative: 1d10 + ${here}\n    medicine-healing: margin\n`,
      'b.character.yaml': knight('B', `skills: { ${trait}: 1 }`),
      'c.character.yaml': knight('C', `skills: { ${bare(trait)}: 2 }`),
    });
    expect(renamed(files('Mar|gin'), 'Flair')).toEqual(clean(files('Flair')));
    expect(renamed(files('Margin', 'Mar|gin'), 'Flair')).toEqual(clean(files('Flair')));
  });

  it('a trait into the effect of a technique, and into a technique that nobody knows yet', () => {
    const files = (trait) => ({
      'b.character.yaml': knight('B', `skills: { ${trait}: 1 }`),
      'onde.technique.yaml': `name: Onde\nuse: attack\ncost: 1\nroll: ${bare(trait)}\ndamage: 1\neffect: { value: -1, to: ${bare(trait)} }\n`,
    });
    expect(renamed(files('Ru|se'), 'Flair')).toEqual(clean(files('Flair')));
  });
});

describe('a rename says first', () => {
  const onName = sample('aethys.character.yaml', 'name: Aethys', 'name: Ae|thys');
  const sides = '{ A: [Aethys], B: [Morvax] }';

  it.each([
    [
      'a syntax fault',
      { 'e.encounter.yaml': encounter(sides, '{ do: say, by: Aethys, text: x }', '{ do: say # Aethys') },
      'e.encounter.yaml:4',
    ],
    [
      'a misspelled argument',
      { 'e.encounter.yaml': encounter(sides, '{ do: hide, targt: Aethys }') },
      'e.encounter.yaml:4',
    ],
    [
      'a merge conflict',
      { 'b.character.yaml': 'name: B\n<<<<<<< a\nextends: Morvax\n=======\nextends: AETHYS\n>>>>>>> b\n' },
      'b.character.yaml:5',
    ],
    ['a wrong suffix', { 'b.yaml': 'system: saint-seiya\nname: B\nextends: Aethys\n' }, 'b.yaml:3'],
    [
      'a file that cannot be read',
      { 'b.character.yaml': { kind: 'unreadable', reason: 'EACCES' } },
      'b.character.yaml:1',
    ],
  ])('which lines %s hides from it', (_, files, places) => {
    expect(renamed({ ...onName, ...files }, 'Éole').warnings).toEqual([
      `Paravent cannot tell whether these lines mean “Aethys”, and will leave them as they are: ${places}.`,
    ]);
  });

  it('which lines hold the name with its accents lost', () => {
    const files = { 'b.character.yaml': knight('É|ole'), 'c.character.yaml': 'name: C\nextends: Ã‰ole\n' };
    expect(renamed(files, 'Zed').warnings).toEqual([expect.stringContaining('c.character.yaml:2')]);
  });

  it('nothing about a fault that has no bearing on the name', () => {
    const files = {
      ...onName,
      'b.character.yaml': 'name: B\ndescription: Aethys\nextends: Aethys # Aethys\nskills: [\n',
    };
    expect(renamed(files, 'Éole').warnings).toEqual([]);
  });

  it('that the rules will lose a trait, or gain one', () => {
    const sheet = (trait) => ({ 'b.character.yaml': `name: B\n${SAINT}attributes: { ${trait}: 1 }\n` });
    expect(renamed(sheet('Vig|ueur'), 'Muscle').warnings).toEqual([
      expect.stringContaining('“Vigueur” by its name, and will no longer find it'),
    ]);
    expect(renamed(sheet('Mus|cle'), 'Vigueur').warnings).toEqual([expect.stringContaining('will start to count')]);
    expect(renamed(sheet('Vig|ueur'), 'Vigor').warnings).toEqual([]);
  });

  it('that a line with a count, or one that says “none”, will mean the renamed sheet', () => {
    const pack = { ...onName, 'e.encounter.yaml': 'name: E\nsides: { A: [Morvax x3], B: [Morvax] }\n' };
    expect(renamed(pack, 'Morvax x3').warnings).toEqual([expect.stringContaining('e.encounter.yaml:2')]);
    const unarmored = {
      ...sample('colombe.armor.yaml', 'Armure', 'Ar|mure'),
      'b.character.yaml': knight('B', 'armor: aucune'),
    };
    expect(renamed(unarmored, 'Aucune').warnings).toEqual([expect.stringContaining('b.character.yaml:3')]);
  });

  it('that it takes over the references to a name that nobody had', () => {
    const { warnings, codes } = renamed({ ...onName, 'n.md': '\n`roll: Éole: Vigueur`' }, 'Éole');
    expect(warnings).toEqual(['“Éole” is already written in n.md:2, which will now mean this one.']);
    expect(codes).toEqual([]);
  });
});

describe('a name that would break the campaign is refused', () => {
  const b = { 'b.character.yaml': knight('B|b', 'skills: { Ruse: 1 }') };
  const trait = (rest) => ({ 'b.character.yaml': knight('Bb', `skills: { Ru|se: 1 }\n${rest}`) });

  it.each([
    ['too long', b, 'N'.repeat(201), /would break b\.character\.yaml:1/],
    [
      'a fighter’s',
      {
        ...b,
        'e.encounter.yaml': encounter(
          '{ A: [Bb], C: [{ character: Morvax, name: Ombre }] }',
          '{ do: hide, target: Bb }',
        ),
      },
      'Ombre',
      /something else in e\.encounter\.yaml:4/,
    ],
    [
      'a purpose',
      trait('modifiers: [{ name: M, value: 1, to: Ruse }]'),
      'attaque',
      /read as something else in b\.character\.yaml:4/,
    ],
    [
      'a variable',
      {
        ...trait(''),
        'paravent.yaml': 'system: saint-seiya\nhouse-rules: { saint-seiya: { medicine-healing: Ruse } }',
      },
      'margin',
      /something else in paravent\.yaml:2/,
    ],
    [
      'one that changes a roll',
      {
        ...trait('rolls: { Guet: 1d10 + 5 }'),
        'e.encounter.yaml': encounter('{ A: [Bb], C: [Morvax] }', '{ do: check, by: Bb, roll: Guet, dice: [1] }'),
      },
      'Guet',
      /step at e\.encounter\.yaml:4/,
    ],
  ])('%s', (_, files, name, reason) => expect(() => renamed(files, name)).toThrow(reason));
});
