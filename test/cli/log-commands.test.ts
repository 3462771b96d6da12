import { describe, expect, test } from 'vitest';
import { folderWith, paravent } from '../support/cli';

/** What a runner would obey, or a terminal act on. */
const OBEYED = /^\s*::|##(vso)?\[\w|[^\P{Cc}\t]|[\u2028-\u202e]/u;

const NAMES = [
  'Zed\n::error::forged',
  'Zed\r::error::forged',
  'Zed\n \t::error::forged',
  '::error::Zed',
  'Zed ##[error]forged ##vso[task.complete]',
  'Zed\u001b[2J\u009b\u0085\u2028\u202e',
];

function filesWith(name) {
  const text = JSON.stringify(name);
  const hero = `name: ${text}\ndescription: ${text}\nlife: 20\nskills: { Tir: 50, ${text}: 40 }\nrolls: { ${text}: Tir }\n`;
  return {
    'paravent.yaml': 'system: forum-d100\n',
    'a.character.yaml': `${hero}---\nname: B\nlife: 20\n`,
    'a.encounter.yaml': `name: ${text}\nsides: { ${text}: [${text}], B: [B] }\nscript: [{ do: note, text: ${text} }]\n`,
    [`${name}.character.yaml`]: `name: C\nlife: ${text}\n${text}: 1\n`,
  };
}

/** Each subcommand, with calls that print the name on one stream or the other. */
const calls = (name) => ({
  validate: ['text', 'json', 'github', 'sarif']
    .map((format) => ['--format', format])
    .concat([[name], ['--format', name]]),
  show: [
    ['a.character.yaml'],
    ['a.character.yaml', '--json'],
    ['a.character.yaml', '--name', 'X'],
    [`${name}.character.yaml`],
  ],
  roll: [
    ['Tir', '--sheet', 'a.character.yaml'],
    [name, '--sheet', 'a.character.yaml'],
    ['1d6', '--seed', name],
  ],
  odds: [
    ['Tir', '--sheet', 'a.character.yaml'],
    [name, '--sheet', 'a.character.yaml'],
  ],
  play: [
    ['a.encounter.yaml', '--save', 'a.fight.jsonl'],
    ['a.encounter.yaml', '--json'],
    ['a.encounter.yaml', '--save', name],
  ],
  simulate: [
    ['--runs', '2'],
    ['--fight', '1'],
  ].map((rest) => ['a.encounter.yaml', '--seed', '1', '--workers', '1', ...rest]),
  export: ['markdown', 'bbcode', 'html'].flatMap((to) => [
    ['a.character.yaml', '--to', to],
    ['a.fight.jsonl', '--to', to],
  ]),
  serve: [[name], ['--port', name]],
  init: [[`${name}-new`, '--system', 'saga']],
});

test('These tests go through every subcommand.', async () => {
  const listed = (await paravent(['--help'])).stdout.split('Commands')[1].match(/(?<=^ {2})[a-z]+/gm);
  expect([...Object.keys(calls('')), 'help']).toEqual(listed);
});

// Windows allows none of these names for a file.
describe.skipIf(process.platform === 'win32').each(NAMES)('The name %j', (name) => {
  test('starts no command in a log, and sends nothing to the terminal.', async () => {
    const cwd = folderWith(filesWith(name));
    const lines = Object.entries(calls(name)).flatMap(([command, rests]) => rests.map((rest) => [command, ...rest]));
    for (const args of [...lines, [name]]) {
      const { stdout, stderr } = await paravent(args, { cwd });
      const output = stdout + stderr;
      expect(output, args.join(' ')).toContain('Zed');
      const meant = (line) => args.includes('github') && /^::(error|warning|notice) file=[^:]*::/.test(line);
      const obeyed = output
        .split('\n')
        .filter((line) => OBEYED.test(meant(line) ? line.replace(/^::.*?::/, 'x') : line));
      expect(obeyed, args.join(' ')).toEqual([]);
    }
  });

  test('is read back whole from JSON.', async () => {
    const { stdout } = await paravent(['show', 'a.character.yaml', '--json'], { cwd: folderWith(filesWith(name)) });
    expect(JSON.parse(stdout).sheet.description).toBe(name);
  });
});

test.each(['markdown', 'bbcode', 'html'])('An ornament of colons still reads as typed in %s.', async (format) => {
  const cwd = folderWith({
    'a.character.yaml': 'system: forum-d100\nname: A\nlife: 5\ndescription: "Né ici\\n:: Histoire ::"',
  });
  const { stdout } = await paravent(['export', 'a.character.yaml', '--to', format], { cwd });
  expect(stdout.replaceAll('\u200b', '')).toContain(':: Histoire ::');
});
