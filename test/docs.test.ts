import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { codeBlocks } from '../scripts/manual.mts';
import { CODES } from '../src/campaign/findings';
import { FILE_LIMITS } from '../src/campaign/limits';
import { MOST_FINDINGS } from '../src/engine/first-few';
import { LIMITS } from '../src/engine/limits';
import { campaignOf } from './support/campaign';
import { paravent } from './support/cli';

const ROOT = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const PAGES = [
  ...readdirSync(ROOT).filter((name) => name.startsWith('README')),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((path) => join('docs', path)),
].filter((path) => path.endsWith('.md'));

test.each(PAGES.filter((page) => codeBlocks(page, 'yaml').length > 0))(
  'The YAML examples of %s make a campaign with no finding.',
  (page) => {
    const files = codeBlocks(page, 'markdown').map((text, index) => [`notes-${index}.md`, text]);
    for (const text of codeBlocks(page, 'yaml')) {
      // An example that names its file on its first line is a file of the page's campaign.
      const name = /^# (\S+\.ya?ml)\n/.exec(text)?.[1];
      if (name) files.push([name, text]);
      else expect(parseAllDocuments(text).flatMap(({ errors }) => errors)).toEqual([]);
    }
    const campaign = Object.fromEntries(files);
    expect(Object.keys(campaign), 'Two examples name the same file.').toHaveLength(files.length);
    expect(
      campaignOf(campaign)
        .findings()
        .map(({ file, message }) => `${file}: ${message}`),
    ).toEqual([]);
  },
);

const CAMPAIGNS = ['examples', 'test/fixtures/samples'].flatMap((parent) =>
  readdirSync(join(ROOT, parent), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `${parent}/${entry.name}` : [],
  ),
);

test.each(CAMPAIGNS)('%s has no finding.', async (folder) => {
  const { status, stdout } = await paravent(['validate', '--json', folder], { cwd: ROOT });
  expect([status, JSON.parse(stdout).findings]).toEqual([0, []]);
});

test('Each code has its entry, which says so when it is not an error.', () => {
  const entries = Array.from(
    read('docs/findings.md').matchAll(/^### (.*)\n\n(?:A (warning|hint)\.)?/gm),
    ([, code, severity]) => [code, severity ?? 'error'],
  );
  expect(Object.fromEntries(entries)).toEqual(CODES);
});

test('The limits of the manual are those of the code.', () => {
  const table = read('docs/sheets.md').split('## Limits')[1].split('##')[0];
  const figures = table.match(/\d[\d,]*/g).map((figure) => Number(figure.replaceAll(',', '')));
  const { bytes, imageBytes, nesting, aliasedValues, lineage, brokenSheets } = FILE_LIMITS;
  expect(figures).toEqual([
    bytes / 1e6,
    imageBytes / 1e6,
    nesting,
    aliasedValues,
    lineage,
    MOST_FINDINGS,
    brokenSheets,
    LIMITS.expressionLength,
  ]);
});
