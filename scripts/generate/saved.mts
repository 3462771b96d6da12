import { _, Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { readJson, write } from './files.mts';
import { families, type Schema } from './schemas.mts';

const SAVED = 'schemas/saved.schema.json';

const VALIDATORS = {
  isFightHeader: 'fight-header',
  isFightEntry: 'fight-entry',
  isLoggedRoll: 'logged-roll',
  isTask: 'task',
};

/** The definitions that a schema alone cannot check, each with the method of `FightContext` that does. */
const MEANINGS = { 'fighter-id': 'hasFighter', technique: 'isTechnique' };

const GAME_VALIDATORS = { isStatus: 'status', isStatusChange: 'status-change', isBoardChange: 'board' };

const GAME_DECLARATIONS = `export interface FightContext {
  hasFighter(id: unknown): boolean;
  isTechnique(sheet: unknown): boolean;
}
export type StateValidator = (this: FightContext, data: unknown) => boolean;
export declare const stateValidators: Readonly<
  Record<string, Readonly<Record<'${Object.keys(GAME_VALIDATORS).join("' | '")}', StateValidator>>>
>;
`;

function definitionsIn(path: string): Record<string, Schema> {
  return (readJson(path) as { definitions: Record<string, Schema> }).definitions;
}

function addSharedSchema(ajv: Ajv): void {
  // The keyword exists only here, so that the schemas on disk work in any validator.
  ajv.addKeyword({
    keyword: 'checkedBy',
    code: (rule) => rule.fail(_`!this[${rule.schema as string}](${rule.data})`),
  });
  const definitions = definitionsIn(SAVED);
  for (const [name, checkedBy] of Object.entries(MEANINGS)) definitions[name] = { ...definitions[name], checkedBy };
  ajv.addSchema({ definitions }, SAVED);
}

/** Returns the name and the reference of each of the game's validators. */
function addGameSchema(ajv: Ajv, id: string, index: number): (readonly [string, string])[] {
  const path = `schemas/${id}/fight.schema.json`;
  const definitions = definitionsIn(path);
  // An event sets only some fields. A fighter who joins has them all.
  const { required, ...change } = definitions.status ?? {};
  const status = { type: 'object', required, allOf: [{ $ref: '#/definitions/status-change' }] };
  ajv.addSchema({ definitions: { ...definitions, status, 'status-change': change } }, path);
  return Object.entries(GAME_VALIDATORS).map(([name, key]) => [`${name}${index}`, `${path}#/definitions/${key}`]);
}

/** Only the verdict is read, and Ajv has no option to leave out the errors and their paths: half of the code. */
function withoutErrors(code: string): string {
  return code
    .replaceAll(/\{instancePath[^{};]*,schemaPath:[^{};]*,params:\{[^{};]*\}\}/g, '0')
    .replaceAll(/, ?\{instancePath[^{};]*,rootData\}\)/g, ')');
}

/** Compiles the checks of the lines that Paravent saves, so that reading them back needs no `eval`. */
export function generateSavedValidators(): void {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    discriminator: true,
    inlineRefs: false,
    allowUnionTypes: true,
    messages: false,
    passContext: true,
  });
  addSharedSchema(ajv);
  const names = Object.entries(VALIDATORS).map(([name, key]) => [name, `${SAVED}#/definitions/${key}`] as const);
  const games = families.flatMap((id, index) => addGameSchema(ajv, id, index));
  const table = families.map((id, index) => {
    const validators = Object.keys(GAME_VALIDATORS).map((name) => `${name}: ${name}${index}`);
    return `'${id}': { ${validators.join(', ')} }`;
  });
  const code = withoutErrors(standalone(ajv, Object.fromEntries([...names, ...games])));
  write('src/generated/saved.js', `${code}\nexport const stateValidators = { ${table.join(', ')} };\n`);
  const declarations = names.map(([name]) => `export declare function ${name}(line: unknown): boolean;\n`);
  write('src/generated/saved.d.ts', declarations.join('') + GAME_DECLARATIONS);
}
