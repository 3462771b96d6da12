// Runs test/editor/ in a real VS Code. Arguments keep the files whose path holds one of them, and
// `--grep WORDS` keeps the tests whose title holds those words.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { runApiSuite } from './editor/api-suite.mts';
import { runFile, Tally } from './editor/suite.mts';
import { root } from './generate/files.mts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { grep: { type: 'string' } } });
const words = values.grep ?? '';
const tests = join(root, 'test', 'editor');

function filesOf(kind: 'api' | 'clicks'): string[] {
  return readdirSync(join(tests, kind))
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${kind}/${name}`)
    .filter((file) => positionals.length === 0 || positionals.some((part) => `test/editor/${file}`.includes(part)))
    .sort();
}

const tally = new Tally();
const api = filesOf('api');
if (api.length > 0) for (const outcome of await runApiSuite(api, words)) tally.add(outcome);
for (const file of filesOf('clicks')) {
  const load = (): Promise<unknown> => import(pathToFileURL(join(tests, file)).href);
  for await (const outcome of runFile(file, load, words)) tally.add(outcome);
}
tally.exit();
