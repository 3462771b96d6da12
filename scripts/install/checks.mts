import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { root } from '../generate/files.mts';
import { systemIds } from '../generate/schemas.mts';
import { runProgram } from '../programs.mts';

const SAMPLES = join(root, 'test', 'fixtures', 'samples');

function paravent(project: string, ...args: string[]): string {
  return runProgram(join(project, 'node_modules', '.bin', 'paravent'), args, { cwd: project });
}

function json(project: string, ...args: string[]): Record<string, unknown> {
  return JSON.parse(paravent(project, ...args)) as Record<string, unknown>;
}

/** Copies a folder of the repository into the project, and gives its path from there. */
function copy(project: string, from: string, name: string): string {
  cpSync(from, join(project, name), { recursive: true });
  return name;
}

/** What an installed Paravent must do, given the folder of the project that installed it. */
export const CHECKS: Readonly<Record<string, (project: string) => void>> = {
  'it brings no other package'(project) {
    const packages = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
    assert.deepEqual(packages, ['paravent']);
  },

  'it finds the samples sound'(project) {
    const files = readdirSync(SAMPLES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
    const report = json(project, 'validate', copy(project, SAMPLES, 'fiches à vérifier'), '--strict', '--format=json');
    assert.equal(report.files, files.length);
  },

  'it rolls from a sheet'(project) {
    const sheet = join(copy(project, SAMPLES, 'fiches à vérifier'), 'saint-seiya', 'aethys.character.yaml');
    const roll = json(project, 'roll', 'Intelligence + Mythologie vs 15', '--sheet', sheet, '--dice=10,7', '--json');
    assert.equal(roll.total, 4 + 3 + 10 + 7);
  },

  "it plays the rules' worked example"(project) {
    const folder = copy(project, join(root, 'examples', 'saint-seiya'), 'duel à jouer');
    const { fighters } = json(project, 'play', join(folder, 'worked-example.encounter.yaml'), '--json');
    assert.equal((fighters as { name: string; cosmos: number }[]).find(({ name }) => name === 'Aethys')?.cosmos, 73);
  },

  'it starts a campaign of each game and simulates its encounter'(project) {
    for (const system of systemIds) {
      const folder = `épopée ${system}`;
      paravent(project, 'init', folder, '--system', system, '--lang=fr');
      paravent(project, 'validate', folder, '--strict');
      const encounter = join(folder, 'premier-duel.encounter.yaml');
      const { runs, sides } = json(project, 'simulate', encounter, '--runs=1000', '--seed=1', '--json');
      assert.equal(runs, 1000);
      for (const { winRate } of sides as { winRate: number }[]) assert.ok(winRate > 0 && winRate < 1, system);
    }
  },

  'its schemas work in a plain Ajv'(project) {
    const require = createRequire(join(project, 'package.json'));
    const ajv = new Ajv();
    for (const kind of ['character', 'armor', 'technique', 'encounter', 'campaign']) {
      const accepts = ajv.compile(require(`paravent/schemas/${kind}.schema.json`) as object);
      for (const file of readdirSync(SAMPLES, { recursive: true, encoding: 'utf8' })) {
        if (!file.endsWith(`.${kind}.yaml`)) continue;
        const sheet = parse(readFileSync(join(SAMPLES, file), 'utf8')) as object;
        assert.ok(accepts(sheet), `${file}: ${ajv.errorsText(accepts.errors)}`);
        assert.ok(!accepts({ ...sheet, stranger: 1 }), `${file} passes with an unknown key`);
      }
      assert.equal(accepts({ system: 'saga' }), kind === 'campaign');
    }
  },
};
