import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { CODES } from '../../src/campaign/findings';
import { folderWith, paravent } from '../support/cli';

const armor = (rest, name = 'A') => `system: saga\nname: ${name}\n${rest}\n`;
const FAULTY = armor('rank: 1');

async function sarif(cwd, args = [], env = {}) {
  const { version, runs } = JSON.parse(
    (await paravent(['validate', '--format', 'sarif', ...args], { cwd, env })).stdout,
  );
  return { version, results: runs[0].results, rules: runs[0].tool.driver.rules };
}

const sarifOf = (text, ...args) => sarif(folderWith({ 'a.armor.yaml': text }), args);

test("GitHub's annotations escape their properties and their message.", async () => {
  const cwd = folderWith({ 'a,b 5%.armor.yaml': armor('protection: 5%0A') });
  expect((await paravent(['validate', '--format', 'github'], { cwd })).stdout.split('\n')[0]).toBe(
    '::error file=a%2Cb 5%25.armor.yaml,line=3,col=13,endColumn=17,title=invalid-value::“protection” takes a whole number, 0 or more, not “5%250A”.',
  );
});

describe('SARIF 2.1.0', () => {
  test('gives each result a known rule and an encoded address.', async () => {
    const { version, results, rules } = await sarif(folderWith({ 'mes héros/a.armor.yaml': FAULTY }));
    const [{ ruleId, ruleIndex, level, locations }] = results;
    expect([version, ruleId, rules[ruleIndex].id, level]).toEqual(['2.1.0', 'unknown-key', 'unknown-key', 'error']);
    expect(locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'mes%20h%C3%A9ros/a.armor.yaml' },
      region: { startLine: 3, startColumn: 1, endLine: 3, endColumn: 5 },
    });
  });

  test('explains every code with its entry in the manual, within the lengths that GitHub takes.', async () => {
    const html = (markdown) => new MarkdownIt().render(markdown).replace(/\s+/g, ' ').trim();
    const manual = html(readFileSync('docs/findings.md', 'utf8')).replace(
      /<\/?a\b[^>]*>|(?<=<p>)A (warning|hint)\. /g,
      '',
    );
    const { rules } = await sarifOf(FAULTY);
    expect(rules.map(({ id }) => id)).toEqual(Object.keys(CODES));
    for (const { id, shortDescription, fullDescription, help } of rules) {
      const [entry] = manual.split(`<h3>${id}</h3>`)[1].split(/<h\d>/);
      expect(html(help.markdown.replace(/([{}])\1/g, '$1'))).toBe(entry.trim());
      expect(shortDescription.text).toMatch(/^.{10,}\.$/);
      expect(fullDescription.text.startsWith(shortDescription.text)).toBe(true);
      expect(fullDescription.text.length).toBeLessThanOrEqual(1024);
      expect(help.text).toContain(fullDescription.text.slice(0, -1));
      expect(help.text).not.toMatch(/`|^\|/m);
    }
  });

  test.each([
    ['{0} }{', '{{0}} }}{{'],
    ['[a](1)', String.raw`\[a\](1)`],
    ['[a]', '[a]'],
  ])('keeps %s in a message from being a placeholder or a link.', async (typed, written) => {
    const { results } = await sarifOf(armor(`protection: '${typed}'`));
    expect(results[0].message.text).toContain(`“${written}”`);
  });

  const fingerprints = async (text, ...args) =>
    (await sarifOf(text, ...args)).results.map(
      ({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash,
    );

  test.each([armor('rank: 1\nprotection: x'), '# Nothing yet\n'])(
    'keeps the fingerprints of %j when its lines move, and in French.',
    async (text) => {
      const before = await fingerprints(text);
      expect(before).toContainEqual(expect.any(String));
      expect(await fingerprints(`# New\n${text.replaceAll('\n', '\r\n\r\n# Note\r\n')}`)).toEqual(before);
      expect(await fingerprints(text, '--lang', 'fr')).toEqual(before);
    },
  );

  test('leaves a fingerprint to its finding when another is mended.', async () => {
    const [, second] = await fingerprints(armor('rank: 1\ncosmos: 1'));
    expect(await fingerprints(armor('cosmos: 1'))).toEqual([second]);
  });

  test('tells twins apart: on one line, in one file, and in two.', async () => {
    const twice = (name) => `${armor('rank: 1', `${name}1`)}---\n${armor('rank: 1', `${name}2`)}`;
    const hero = 'system: forum-d100\nname: C\nlife: 5\ntechniques: [Feu, Eau]\n';
    const { results } = await sarif(
      folderWith({ 'a.armor.yaml': twice('A'), 'b.armor.yaml': twice('B'), 'c.character.yaml': hero }),
    );
    const hashes = results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
    expect([hashes.length, new Set(hashes).size]).toEqual([6, 6]);
  });
});

describe('Paths in annotations and SARIF', () => {
  const SHEET = 'saison/armures/a.armor.yaml';

  function git(cwd, ...args) {
    // In a hook, git's own variables would send these commands to the repository that runs the tests.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
    const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd, env, stdio: 'pipe' });
  }

  function repository() {
    const top = folderWith({ [`main/${SHEET}`]: FAULTY, 'main/other/a.txt': '' });
    git(join(top, 'main'), 'init');
    return top;
  }

  async function paths(cwd, args = [], env = {}) {
    const { stdout } = await paravent(['validate', '--format', 'github', ...args], { cwd, env });
    const { results } = await sarif(cwd, args, env);
    return [/file=([^,]*)/.exec(stdout)[1], results[0].locations[0].physicalLocation.artifactLocation.uri];
  }

  test.each([
    ['main', '.'],
    ['main/saison/armures', '.'],
    ['main/other', '../saison'],
    ['.', 'main'],
  ])("start at the repository's root when %s checks %s.", async (folder, target) => {
    expect(await paths(join(repository(), folder), [target])).toEqual([SHEET, SHEET]);
  });

  test('start at the root of a worktree, even one inside the main checkout.', async () => {
    const main = join(repository(), 'main');
    git(main, 'add', '.');
    git(main, 'commit', '-m', 'Start');
    git(main, 'worktree', 'add', 'trees/draft');
    expect(await paths(join(main, 'trees/draft/saison'))).toEqual([SHEET, SHEET]);
  });

  test.skipIf(process.platform === 'win32')('name the file that a link leads to.', async () => {
    const top = repository();
    symlinkSync(join(top, 'main', SHEET), join(top, 'main/other/link.armor.yaml'));
    symlinkSync(join(top, 'main/saison'), join(top, 'shortcut'));
    expect(await paths(join(top, 'main/other'))).toEqual([SHEET, SHEET]);
    expect(await paths(join(top, 'shortcut'))).toEqual([SHEET, SHEET]);
  });

  test("start outside any repository at GitHub's workspace, or else at the working directory.", async () => {
    const top = folderWith({ [SHEET]: FAULTY, 'other/a.txt': '' });
    expect(await paths(join(top, 'saison'), [], { GITHUB_WORKSPACE: top })).toEqual([SHEET, SHEET]);
    expect(await paths(join(top, 'saison'))).toEqual(['armures/a.armor.yaml', 'armures/a.armor.yaml']);
    expect((await paths(join(top, 'other'), ['../saison']))[1]).toBe(pathToFileURL(join(top, SHEET)).href);
  });

  test('are not those of text and JSON, which start at the working directory.', async () => {
    const cwd = join(repository(), 'main/saison');
    expect((await paravent(['validate'], { cwd })).stdout).toMatch(/^armures\/a.armor.yaml:3:1/);
    expect(JSON.parse((await paravent(['validate', '--json'], { cwd })).stdout).findings[0].file).toBe(
      'armures/a.armor.yaml',
    );
  });
});
