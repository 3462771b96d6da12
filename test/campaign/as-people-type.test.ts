import { describe, expect, test } from 'vitest';
import { decode, encode } from '../../src/campaign/encoding';
import { campaignOf } from '../support/campaign';
import { AETHYS, altered, FILES, fixed, PATH, underlined, withAethys } from './aethys';

const CLEAN = {
  system: 'saint-seiya',
  name: 'Aethys',
  rank: 3,
  attributes: { Vigueur: 5, Agilité: 6, Intelligence: 4, Psychisme: 7 },
  skills: { 'Arts martiaux': 5, 'Technique spéciale': 4, Mythologie: 3, Prière: 2 },
  life: { max: 400, current: 400 },
  cosmos: 228,
  actions: 2,
  damage: 70,
  'seventh-sense': false,
  armor: 'Armure de la Colombe',
  techniques: ['Pluie de Plumes'],
  modifiers: [{ name: 'Dévot', value: 2, to: 'Prière' }],
  rolls: { "Se souvenir d'une légende": 'Intelligence + Mythologie vs 15', 'Soulever un rocher': 'Vigueur vs 20' },
};

const utf16 = (text) => Buffer.from(text, 'utf16le');

const ENCODINGS = [
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['a space before each colon', (text) => text.replaceAll(':', ' :')],
  ['a no-break space before each colon', (text) => text.replaceAll(':', '\u00a0:')],
  ['a narrow no-break space before each colon', (text) => text.replaceAll(':', '\u202f:')],
  [
    'no-break spaces after colons and in margins',
    (text) => text.replaceAll(': ', ':\u00a0').replace(/^ {2}/gm, '\u00a0\u00a0'),
  ],
  ['a leading ---', (text) => `---\n${text}`],
];

function read(content) {
  const { campaign, sheet, findings } = withAethys(content);
  expect(findings()).toEqual([]);
  return campaign.character(sheet('Aethys')).sheet;
}

describe.each(ENCODINGS)('With %s', (_, save) => {
  test('a sheet reads as the clean one.', () => {
    expect(read(save(AETHYS))).toEqual(CLEAN);
  });

  test('a fault is still on its own word and line.', () => {
    const { findings, file } = withAethys(save(altered(['Vigueur vs', 'Agilité + Prièrre vs'])));
    const [found, ...others] = findings();
    expect([found.text.normalize(), others]).toEqual(['Prièrre', []]);
    expect(file(PATH).positionAt(found.range.start).line).toBe(file(PATH).text.startsWith('---') ? 28 : 27);
  });

  test('the text is written back as the same bytes.', () => {
    const bytes = Buffer.from(save(AETHYS));
    const { text, encoding } = decode(bytes);
    expect(Buffer.from(encode(text, encoding))).toEqual(bytes);
  });
});

test.each([
  ['keys and choices in any case', ['rank:', 'Rank:'], ['system: saint-seiya', 'SYSTEM: Saint-Seiya']],
  ['a key with spaces', ['seventh-sense', 'Seventh sense']],
  ['a number in quotes', ['Psychisme: 7', 'Psychisme: "7"']],
  ['a signed number', ['value: 2', 'value: +2']],
  ['“non”', ['false', 'non']],
  ['“No”', ['false', 'No']],
  ['empty optional values', ['rank: 3', 'rank: 3\ndescription:\ngod: ~\nweapons: null']],
  ['one name where a list goes', ['techniques:\n  - ', 'techniques: ']],
  ['one map where a list goes', ['modifiers:\n  - ', 'modifiers: ']],
  ['anchors', ['max: 400, current: 400', 'max: &full 400, current: *full']],
  [
    'a merge key',
    ['attributes:\n', 'x-base: &base { Vigueur: 5, agilite: 1 }\nattributes:\n  <<: *base\n'],
    ['  Vigueur: 5\n', ''],
  ],
  ['an invisible mark from a web page', ['Vigueur: 5', '\u200bVigueur: 5']],
  [
    "the user's own keys",
    ['rank: 3', 'rank: 3\nx-notes:\n  Heure:12h30'],
    ['  Mythologie: 3', '  Mythologie: 3\n  x-hobby: cuisine'],
  ],
])('A sheet with %s reads as the clean one.', (_, ...swaps) => {
  expect(read(altered(...swaps))).toEqual(CLEAN);
});

test.each([
  ['cosmos: 228', 'cosmos: 1 200', { cosmos: 1200 }],
  ['cosmos: 228', 'cosmos: 1\u202f200', { cosmos: 1200 }],
  ['damage: 70', 'damage: 070', { damage: 70 }],
  ['seventh-sense: false', 'seventh-sense: oui', { 'seventh-sense': true }],
  ['seventh-sense: false', 'seventh-sense: yes', { 'seventh-sense': true }],
])('In the place of “%s”, “%s” means what it says.', (before, after, values) => {
  expect(read(altered([before, after]))).toMatchObject(values);
});

test('A decimal comma is one number, between braces too.', () => {
  const { sheet, findings } = campaignOf({
    'a.character.yaml':
      'system: forum-d100\nname: A\nlife: 9\ndodge: 46,5 %\ncounter: 12\u00a0%\nskills: { Tir: 50,5 %, Dague: 7,25, Arc: 3 }',
  });
  expect(findings()).toEqual([]);
  expect(sheet('A').data).toMatchObject({
    dodge: '46.5%',
    counter: '12%',
    skills: { Tir: '50.5%', Dague: 7.25, Arc: 3 },
  });
});

test("Windows-1252's own marks are read, and a curly apostrophe matches a straight one.", () => {
  const morvax = FILES['morvax.character.yaml'].replace("d'Obs", 'd\x92Obs').concat('description: C\x9cur\n');
  const { campaign, sheet } = withAethys(AETHYS, { 'morvax.character.yaml': Buffer.from(morvax, 'latin1') });
  expect(campaign.character(sheet('Morvax'))).toMatchObject({
    sheet: { description: 'Cœur' },
    techniques: [{ name: "Mur d'Obsidienne" }],
  });
});

test.each(['007', 'No', '1e3', 'true', '1.50', 'null'])('The name %s stays that text.', (name) => {
  const { campaign, sheet } = withAethys(altered(['name: Aethys', `name: ${name}`]));
  expect(campaign.character(sheet(name)).sheet.name).toBe(name);
});

test("A name that looks like a number stays text in a script's arguments.", () => {
  const script =
    'script:\n  - { do: note, text: 1e3 }\n  - { Do: hide, Target: 007 }\n  - { do: reorder, target: 007, place: 2 }';
  const { campaign, sheet, findings } = withAethys(altered(['name: Aethys', 'name: 007']), {
    'duel.encounter.yaml': `system: saint-seiya\nname: Duel\nsides: { A: 007, B: Morvax }\n${script}`,
  });
  expect(findings()).toEqual([]);
  expect(campaign.encounter(sheet('Duel')).steps).toEqual([
    { line: 5, command: { do: 'note', text: '1e3' } },
    { line: 6, command: { do: 'hide', target: '007' } },
    { line: 7, command: { do: 'reorder', target: '007', place: 2 } },
  ]);
});

test.each([
  ['between --- lines', 'name: A\n---\nname B\nprotection: 1\n---\nname: C\n---\n', 'syntax: name B'],
  ['in a list', '- name: A\n- { name: B, protection: x }\n- name: C\n', 'invalid-value: x'],
])('Several sheets %s are each on their own: a broken one leaves the others sound.', (_, text, fault) => {
  const { campaign, file, findings } = campaignOf({ 'paravent.yaml': 'system: saga', 'all.armor.yaml': text });
  expect(underlined(findings())).toEqual([fault]);
  expect(file('all.armor.yaml').sheets.map((sheet) => campaign.problems(sheet).length)).toEqual([0, 1, 0]);
});

describe('A slip gets one finding that names its cause, and a sure fix that gives the clean file', () => {
  test.each([
    ['tabs', [/^ {2}/gm, '\t'], 'tab-indent: \t', 'tabs'],
    ['one tab among spaces', ['  Agilité', '\tAgilité'], 'tab-indent: \t', 'tabs'],
    ['nom', ['name: Aethys', 'nom: Aethys'], 'french-key: nom', '“name”'],
    ['rang', ['rank:', 'rang:'], 'french-key: rang', '“rank”'],
    ['attributs', ['attributes:', 'attributs:'], 'french-key: attributs', '“attributes”'],
    ['compétences', ['skills:', 'Compétences:'], 'french-key: Compétences', '“skills”'],
    ['no space after a colon', ['Vigueur: 5', 'Vigueur:5'], 'missing-space: Vigueur:5', '“Vigueur: 5”'],
    ['the same between braces', ['max: 400', 'max:400'], 'missing-space: max:400', '“max: 400”'],
    ['no space after a dash', ['- Pluie', '-Pluie'], 'missing-space: -Pluie de Plumes', 'dash'],
  ])('%s', (_, swap, fault, cause) => {
    const text = altered(swap);
    const findings = withAethys(text).findings();
    expect(underlined(findings)).toEqual([fault]);
    expect(findings[0]).toMatchObject({ message: expect.stringContaining(cause), fixes: [{ safe: true }] });
    expect(fixed(text, findings[0])).toBe(AETHYS);
  });
});

test.each([
  ['Devise : "tenir"', 'Devise : "tenir"'],
  ['Devise\u00a0: tenir # à revoir', 'Devise\u00a0: tenir'],
  ['Un garde.\n  Sa devise : tenir', 'Un garde. Sa devise : tenir'],
  ['*Très* fort', '*Très* fort'],
  ['[À faire]', '[À faire]'],
  ['!Attention au feu', '!Attention au feu'],
])('The description %j is asked for its quotes, and then reads whole.', (written, meant) => {
  const text = `${AETHYS}description: ${written}\n`;
  const findings = withAethys(text).findings();
  expect(findings.map(({ code }) => code)).toEqual(['unquoted-text']);
  expect(read(fixed(text, findings[0])).description).toBe(meant);
});

test('A merge conflict is one finding, with a fix for each version.', () => {
  const text = altered(['rank: 3', '<<<<<<< HEAD\nrank: 3\n||||||| base\nrank: 2\n=======\nrank: 4\n>>>>>>> other']);
  const findings = withAethys(text).findings();
  expect(underlined(findings)).toEqual(['merge-conflict: <<<<<<< HEAD']);
  expect([fixed(text, findings[0]), fixed(text, findings[0], 1)]).toEqual([AETHYS, altered(['rank: 3', 'rank: 4'])]);
  expect(findings[0].fixes.some(({ safe }) => safe)).toBe(false);
});

test.each([
  ['two spellings of a trait', ['Agilité: 6', 'Agilité: 6\n  agilite: 2'], 'duplicate-key: agilite'],
  ['a trait in both languages', ['Agilité: 6', 'Agilité: 6\n  Agility: 2'], 'duplicate-key: Agility'],
  ['an attribute that is also a skill', ['Prière: 2', 'Prière: 2\n  Vigueur: 1'], 'duplicate-key: Vigueur'],
  ['a key in two cases', ['rank: 3', 'rank: 3\nRank: 4'], 'duplicate-key: Rank'],
  ['a number with two readings', ['cosmos: 228', 'cosmos: 1,000'], 'invalid-value: 1,000'],
  ['a text cut by a comma', ['Dévot', 'Dévot, pieux'], 'syntax: pieux'],
  ['a text cut by a #', ['rank: 3', 'rank: 3\ndescription: Garde #2'], 'cut-by-comment: Garde #2'],
  ['an accent that was saved twice', ['Dévot', 'DÃ©vot'], 'damaged-text: Ã©'],
  ['a known trait with a slip', ['Psychisme: 7', 'Psychismme: 7'], 'likely-typo: Psychismme'],
  ["Markdown's backticks", [/^[^]*$/, '```yaml\n$&```\n'], 'syntax: ```yaml'],
])('Nothing is misread in silence: %s.', (_, swap, fault) => {
  expect(underlined(withAethys(altered(swap)).findings())).toEqual([fault]);
});

test('A file that mixes two encodings is not guessed at.', () => {
  const mixed = Buffer.concat([Buffer.from(AETHYS), Buffer.from('description: épée\n', 'latin1')]);
  expect(underlined(withAethys(mixed).findings())).toEqual(['damaged-text: \ufffd']);
});

test.each(['', '\n\n', '# later\n', '---\n'])('The file %j is empty, which only a paravent.yaml may be.', (text) => {
  expect(campaignOf({ 'a.armor.yaml': text, 'paravent.yaml': text }).findings()).toMatchObject([
    { file: 'a.armor.yaml', code: 'empty-file' },
  ]);
});

test('A YAML file that names one of our games is offered the right suffix, and any other is left alone.', () => {
  const { findings } = campaignOf({
    'aethys.yaml': AETHYS,
    'plumes.tecnique.yml': FILES['pluie-de-plumes.technique.yaml'],
    'ci.yaml': 'system: linux\n\t: [',
  });
  expect(findings().map(({ code, text, fixes }) => [code, text, fixes[0].rename])).toEqual([
    ['wrong-suffix', 'saint-seiya', 'aethys.character.yaml'],
    ['wrong-suffix', 'saint-seiya', 'plumes.technique.yaml'],
  ]);
});
