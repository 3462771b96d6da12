import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { readJson, write } from './files.mts';

const VALIDATORS = {
  isFightHeader: 'fight-header',
  isFightEntry: 'fight-entry',
  isLoggedRoll: 'logged-roll',
  isTask: 'task',
};

/** Compiles the checks of the lines that Paravent saves, so that reading them back needs no `eval`. */
export function generateSavedValidators(): void {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    discriminator: true,
    inlineRefs: false,
    allowUnionTypes: true,
    messages: false,
  });
  ajv.addSchema(readJson('schemas/saved.schema.json') as object, 'saved');
  const names = Object.entries(VALIDATORS).map(([name, key]) => [name, `saved#/definitions/${key}`] as const);
  write('src/generated/saved.js', standalone(ajv, Object.fromEntries(names)));
  const declarations = names.map(([name]) => `export declare function ${name}(line: unknown): boolean;\n`);
  write('src/generated/saved.d.ts', declarations.join(''));
}
