import { FILE_LIMITS } from '../../src/campaign/limits.ts';

export interface LargeFile {
  readonly title: string;
  readonly name: string;
  /** The exit status of `validate`. */
  readonly status: 0 | 1;
  text(): string;
}

const HEAD = 'name: Noa\nlegend: 3\nattributes: { Dexterity: 3, Wits: 2 }\n';
const BARE = 'name: Noa\nlegend: 3\n';
const SIDES = 'name: E\nsides: { A: [Base], B: [{ character: Base, name: Bo }] }\n';
const ROLL = '`roll: Ana: Tir`';
/** An anchor is beyond the quick parser, so the `yaml` package reads the file. */
const ANCHOR = 'x-a: &a 1\n';

/** The other files of the campaign. */
export const NEIGHBORS = {
  'paravent.yaml': 'system: scion\n',
  'ana.character.yaml': 'system: forum-d100\nname: Ana\nlife: 20\nskills: { Tir: 40, Esquive: 30 }\n',
  'base.character.yaml': 'name: Base\nattributes: { Wits: 2 }\n',
};

/** A different word for each number. */
function word(number: number): string {
  return number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
}

/** `head`, as many pieces as the size allows, then `tail`. */
function filled(
  head: string,
  piece: (word: string, number: number) => string,
  tail = '',
  size: number = FILE_LIMITS.bytes,
): string {
  const parts = [head];
  let room = size - Buffer.byteLength(head + tail);
  for (let number = 0; ; number++) {
    const next = piece(word(number), number);
    if ((room -= Buffer.byteLength(next)) < 0) return parts.join('') + tail;
    parts.push(next);
  }
}

type Maker = (title: string, status: 0 | 1, ...parts: Parameters<typeof filled>) => LargeFile;

function file(name: string): Maker {
  return (title, status, ...parts) => ({ title, name, status, text: () => filled(...parts) });
}

const character = file('a.character.yaml');
const encounter = file('a.encounter.yaml');
const settings = file('sub/paravent.yaml');
const note = file('a.md');

const halfTraits = (): string => filled(`${HEAD}skills:\n`, (w) => `  S${w}x: 1\n`, '', FILE_LIMITS.bytes / 2);

export const LARGE_FILES: readonly LargeFile[] = [
  character('sound weapons', 0, `${HEAD}weapons:\n`, (w) => `  - { name: W${w}, skill: Melee, speed: 4 }\n`),
  character(
    'sound weapons and an anchor',
    0,
    `${ANCHOR}${HEAD}weapons:\n`,
    (w) => `  - { name: W${w}, skill: Melee, speed: 4 }\n`,
  ),
  character('sound traits and rolls', 0, `${halfTraits()}rolls:\n`, (w) => `  R${w}: Wits + S${w.charAt(0)}x\n`),
  character('sound sheets', 0, '', (w) => `- { name: N-${w}, extends: Base }\n`),
  character('sound documents and an anchor', 0, `${ANCHOR}${HEAD}`, (w) => `---\nname: N-${w}\nextends: Base\n`),
  character('a dense list of notes and an anchor', 0, `${ANCHOR}${HEAD}x-list: [`, () => 'a,', ']'),
  character('short lines of notes and an anchor', 0, `${ANCHOR}${HEAD}x-list:\n`, () => '- a\n'),
  character('one long description', 0, `${HEAD}description: Un`, () => '\n  mot de plus'),
  character('incomplete weapons', 1, `${HEAD}weapons:\n`, (w) => `  - name: W${w}\n`),
  character('incomplete weapons on one line', 1, `${HEAD}weapons: [`, () => '{},', ']'),
  character(
    'weapons of unknown skills',
    1,
    `${halfTraits()}weapons:\n`,
    (w) => `  - { name: W, skill: Z${w}zzz, speed: 4 }\n`,
  ),
  character('rolls with misspelled traits', 1, `${halfTraits()}rolls:\n`, (w) => `  R${w}: Wits + S${w}yy\n`),
  character('near traits', 0, `${HEAD}skills:\n`, (w) => `  Bra (${w}): 1\n`),
  character(
    'Epic dots for nothing',
    1,
    `${halfTraits().replace(HEAD, BARE).replace('skills', 'attributes')}epic:\n`,
    (w) => `  E${w}: 1\n`,
  ),
  character('unknown keys', 1, HEAD, (w) => `k${w}: 1\n`),
  character('one French key, over and over', 1, HEAD, () => 'armes: 1\n'),
  character('wrong values', 1, `${HEAD}skills:\n`, (w) => `  S${w}: no\n`),
  character('unknown techniques', 1, `${HEAD}techniques: [`, (w) => `T${w},`, ']'),
  character('nameless sheets', 1, '', () => '- {}\n'),
  character('sheets of one name', 1, '', () => '---\nname: A\nextends: Base\n'),
  character('missing spaces', 1, `${HEAD}skills:\n`, (w) => `  S${w}:1\n`),
  character('colons in names', 1, `${HEAD}skills:\n`, (w) => `  Art: ${w}: 1\n`),
  character('tabs', 1, `${HEAD}skills:\n`, (w) => `\tS${w}: 1\n`),
  character('a bracket that is never closed', 1, `${HEAD}techniques: [`, () => 'a,'),
  character(
    'a fault at the end of a long list',
    1,
    `${HEAD}weapons:\n`,
    (w) => `  - { name: W${w}, skill: Melee, speed: 4 }\n`,
    ' x: "',
  ),
  character('a fault on every line', 1, HEAD, (w) => `${w}: ]\n`),
  character('stray brackets', 1, HEAD, () => '}'),
  character('merge conflicts', 1, HEAD, (w) => `<<<<<<< a\nx-${w}: 1\n=======\n>>>>>>> b\n`),
  character('aliases of nothing', 1, `${HEAD}x-list: [`, (w) => `*${w},`, ']'),
  character('a line of blanks', 1, `${HEAD}armor: a`, () => ' ', '"b: c'),
  character('prose', 1, '', () => 'Il était une fois : un mot, puis un autre.\n'),
  encounter('a long script', 0, `${SIDES}script:\n`, () => '  - { do: note, text: Rien }\n'),
  encounter('empty steps', 1, `${SIDES}script: [`, () => '{},', ']'),
  encounter('unknown fighters', 1, 'name: E\nsides:\n', (w) => `  S${w}: [N${w}]\n`),
  encounter(
    'tactics of unknown sides',
    1,
    `${filled('name: E\nsides:\n', (w) => `  S${w}: [Base]\n`, '', 500_000)}tactics:\n`,
    (w) => `  T${w}: x\n`,
  ),
  settings('unknown codes', 1, 'severity:\n', (w) => `  c${w}: off\n`),
  settings('patterns to ignore', 0, 'ignore:\n', (w) => `  - ${w}/*.yaml\n`),
  note('sound rolls in a list', 0, '', (_, n) => `- Un tir : \`roll: Ana: Tir + ${n}\`\n`),
  note('misspelled traits', 1, '', (_, n) => `\`roll: Ana: Tirr + Esqive + ${n}\`\n\n`),
  note('unknown names with colons', 1, '', (_, n) => `\`roll: An${n}:a:b:c:d:e:f:g:h:i\`\n`),
  note('dice typed out', 0, '', (_, n) => `\`roll:Ana:d100vs${n}\` `),
  note('free dice', 0, '', (_, n) => `\`roll:d6+${n}\` `),
  note('faulty rolls over two lines', 0, '', (_, n) => `> \`roll: Ana:\n> Tirr + ${n}\`\n`),
  note('long faulty rolls', 1, '', (_, n) => `\`roll: Ana: ${'Tir+'.repeat(240)}Tirr Tir ${n}\`\n\n`),
  note('one endless roll', 1, '`roll: ', () => 'a: ', '`'),
  note('nested lists', 0, `${ROLL} `, () => `${'- '.repeat(40)}a\n`),
  note('lazy lines in nested quotes', 0, `${'>'.repeat(90)} ${ROLL}\n`, () => 'a\n'),
  note('quotes cut by lazy lines', 0, `${ROLL} `, () => '> # a\nb\n'),
  note('open brackets', 0, `${ROLL} `, () => '[`'),
  note('open link definitions', 0, `${ROLL}\n\n`, () => '[a\n'),
  note('open tags', 0, `${ROLL} `, () => '<a b="'),
  note('one endless tag', 0, `${ROLL} <a`, () => ' b'),
  note('escapes', 0, `${ROLL} `, () => '\\*'),
];
