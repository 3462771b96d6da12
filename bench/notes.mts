import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from '../scripts/editor/scratch.mts';
import { report } from './report.mts';
import { writeCampaign } from './support/campaign.mts';

// Whole processes, each on one note just under the limit of a file. The time is the processor's.

const BYTES = 990_000;
const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
const ROLL = '`roll: Ana: Tir`';

function filled(line: (index: number) => string, head = `${ROLL} `): string {
  let text = head;
  for (let index = 0; text.length < BYTES; index++) text += line(index);
  return text;
}

const NOTES: Record<string, () => string> = {
  'sound rolls in a list': () => filled((index) => `- Un tir : \`roll: Ana: Tir + ${index}\`\n`),
  'misspelled traits': () => filled((index) => `\`roll: Ana: Tirr + Esqive + ${index}\`\n\n`),
  'unknown names with colons': () => filled((index) => `\`roll: An${index}:a:b:c:d:e:f:g:h:i\`\n`),
  'dice typed out': () => filled((index) => `\`roll:Ana:d100vs${index}\` `),
  'free dice': () => filled((index) => `\`roll:d6+${index}\` `),
  'faulty rolls over two lines': () => filled((index) => `> \`roll: Ana:\n> Tirr + ${index}\`\n`),
  'long faulty rolls': () => filled((index) => `\`roll: Ana: ${'Tir+'.repeat(240)}Tirr Tir ${index}\`\n\n`),
  'one endless roll': () => `${filled(() => 'a: ', '`roll: ')}\``,
  'nested lists': () => filled(() => `${'- '.repeat(40)}a\n`),
  'lazy lines in nested quotes': () => filled(() => 'a\n', `${'>'.repeat(90)} ${ROLL}\n`),
  'quotes cut by lazy lines': () => filled(() => '> # a\nb\n'),
  'open brackets': () => filled(() => '[`'),
  'open link definitions': () => filled(() => '[a\n', `${ROLL}\n\n`),
  'open tags': () => filled(() => '<a b="'),
  'one endless tag': () => filled(() => ' b', `${ROLL} <a`),
  escapes: () => filled(() => '\\*'),
};

for (const [name, text] of Object.entries(NOTES)) {
  const cwd = scratchFolder();
  writeCampaign(cwd, {
    'paravent.yaml': 'system: forum-d100\n',
    'ana.character.yaml': 'name: Ana\nlife: 20\nskills: { Tir: 40, Esquive: 30 }\n',
    'notes.md': text(),
  });
  const { status, stderr } = spawnSync(process.execPath, ['--import', USAGE, resolve('dist/cli.js'), 'validate'], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0 && status !== 1) throw new Error(`${name} ended with ${String(status)}: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  report(`a 1 MB note of ${name}`, (userCPUTime + systemCPUTime) / 1000, 'ms', { under: 3000 });
  report(`a 1 MB note of ${name}, peak memory`, maxRSS / 1024, 'MB', { under: 300 });
}
