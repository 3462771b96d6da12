import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { SAMPLES } from '../support/campaign';

const EXAMPLES = join(import.meta.dirname, '../../examples');

/** Every sample and example campaign, as `{ relativePath: text }`. */
export const CAMPAIGNS = [SAMPLES, EXAMPLES].flatMap((parent) =>
  readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = join(parent, name);
      const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
        /\.(yaml|md)$/.test(path),
      );
      return Object.fromEntries(
        paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
      );
    }),
);

const PIECES = [
  ...' \n\t\r:-,#"\'[]{}&*!|>%@`?~\\.0é\u00a0\u0301\u001b\u2028聖😀',
  ...[
    ': ',
    ' : ',
    '- ',
    '\n  ',
    '\n- ',
    '\n\n',
    '\r\n',
    ' #',
    '\n---\n',
    '\n...\n',
    '&a ',
    '*a',
    '<<: *a\n',
    '!!str ',
    '>-\n  ',
  ],
  ...[
    '\n<<<<<<< HEAD\n',
    '\n=======\n',
    '\n>>>>>>> other\n',
    '__proto__',
    'constructor',
    'null',
    '1e9',
    '-1',
    '99999999999',
  ],
  ...['\nextends: Aethys\n', '\nsystem: scion\n', '\ndescription:\n  ', '\nx-a:\n  ', '{}', '[]', ' vs ', '1d1!'],
];

const change = fc.record({
  how: fc.constantFrom('insert', 'insert', 'cut', 'drop line', 'copy line', 'indent', 'set value'),
  where: fc.nat(9999),
  piece: fc.constantFrom(...PIECES),
  size: fc.integer({ min: 1, max: 12 }),
});

/** Slips of the hand, for `mutate`. */
export const changes = fc.array(change, { minLength: 1, maxLength: 4 });

export function mutate(text, list) {
  return list.reduce((now, { how, where, piece, size }) => {
    const at = where % (now.length + 1);
    if (how === 'insert') return now.slice(0, at) + piece + now.slice(at);
    if (how === 'cut') return now.slice(0, at) + now.slice(at + size);
    const lines = now.split('\n');
    const index = where % lines.length;
    if (how === 'drop line') return lines.toSpliced(index, 1).join('\n');
    if (how === 'copy line') return lines.toSpliced((index + size) % lines.length, 0, lines[index]).join('\n');
    if (how === 'indent') return lines.with(index, ' '.repeat(size % 5) + lines[index].trimStart()).join('\n');
    return lines
      .with(
        index,
        lines[index].replace(/: .*/, () => `: ${piece}`),
      )
      .join('\n');
  }, text);
}

/** Raise it for a long hunt: `PARAVENT_RUNS=50 npx vitest run test/campaign`. */
export function runs(count) {
  return { seed: 20_240_607, numRuns: count * Number(process.env.PARAVENT_RUNS ?? 1) };
}
