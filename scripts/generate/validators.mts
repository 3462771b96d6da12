import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { write } from './files.mts';
import { CUSTOM, definitions, families, gameSchema, reference, SHEET_KINDS, type Schema } from './schemas.mts';

/** By the `validator` of each schema. `sheet` is what can be checked of a sheet whose game is not known. */
const schemas: Record<string, Schema> = {
  settings: reference('campaign'),
  encounter: reference('encounter'),
  game: gameSchema(CUSTOM, 'game'),
  sheet: {
    type: 'object',
    required: ['system', 'name'],
    properties: { system: reference('system'), name: reference('name') },
  },
  ...Object.fromEntries(families.flatMap((id) => SHEET_KINDS.map((kind) => [`${id}/${kind}`, gameSchema(id, kind)]))),
};

const MOST_ERRORS = 3000;

/** Each schema is a string, so that only those in use are ever parsed. */
function asStrings(name: string, nodes: Record<string, Schema>): string {
  const texts = Object.fromEntries(Object.entries(nodes).map(([id, node]) => [id, JSON.stringify(node)]));
  return `export const ${name}: Readonly<Record<string, string>> = ${JSON.stringify(texts, null, 2)};\n`;
}

/** Normalizing has already dealt with unknown keys and `x-` keys, and the validators need no prose. */
function lean(key: string, value: unknown): unknown {
  const isProse = ['title', 'description', '$comment'].includes(key) && typeof value === 'string';
  return isProse || key === 'patternProperties' || (key === 'additionalProperties' && value === false)
    ? undefined
    : value;
}

/** Ajv would keep every error, and copy their list for each new one. */
const ADD_ERRORS = `function addErrors(errors, added) {
  const all = errors ?? [];
  all.push(...added);
  if (all.length > ${MOST_ERRORS}) throw all;
  return all;
}`;

/** Each start of Paravent reads through all of Ajv's code, so what nothing uses is cut from it. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  // The one helper that the code would load from Ajv at run time.
  [/require\("ajv\/dist\/runtime\/ucs2length"\)\.default/g, '(text) => [...text].length'],
  // Of an error, only its place, its keyword and the name of a missing key are read.
  [/,schemaPath:"[^"]*"/g, ''],
  [/,params:\{(?!missingProperty)(?:"(?:[^"\\]|\\.)*"|[^"}])*\}/g, ''],
  // What Ajv hands down for coercing a value.
  [/, ?parentData(?::\w+)?, ?parentDataProperty(?::[^,]+)?, ?rootData(?:=data)?/g, ''],
  // The two ways in which it adds errors.
  [
    /if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\1\);\}/g,
    'vErrors = addErrors(vErrors, [$1]);',
  ],
  [/vErrors === null \? (\S+\.errors) : vErrors\.concat\(\1\)/g, 'addErrors(vErrors, $1)'],
];

function trimmed(code: string): string {
  return REWRITES.reduce((text, [pattern, replacement]) => {
    if (text.search(pattern) < 0) throw new Error(`Ajv no longer writes ${String(pattern)}.`);
    return text.replace(pattern, replacement);
  }, code);
}

/** Compiles the schemas now, so that Paravent starts fast and never evaluates code. */
export function generateValidators(): void {
  write('src/generated/schemas.ts', asStrings('definitions', definitions) + asStrings('sources', schemas));

  const ids = Object.keys(schemas);
  const all = { ...definitions, ...Object.fromEntries(ids.map((id, index) => [`file${index}`, schemas[id]])) };

  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    // One function for each definition, not a copy at each use: there is less code to load.
    inlineRefs: false,
    code: { source: true, esm: true },
  });
  ajv.addSchema(JSON.parse(JSON.stringify({ definitions: all }, lean)) as Schema, 'all');
  const code = standalone(
    ajv,
    Object.fromEntries(ids.map((_, index) => [`file${index}`, `all#/definitions/file${index}`])),
  );
  const table = ids.map((id, index) => `'${id}': file${index}`).join(', ');
  write('src/generated/validators.js', `${ADD_ERRORS}\n${trimmed(code)}\nexport const validators = { ${table} };\n`);
  write(
    'src/generated/validators.d.ts',
    `export interface SchemaError {
  instancePath: string;
  keyword: string;
  params?: { missingProperty?: string };
}
interface Validator {
  /** Past ${MOST_ERRORS} errors, it stops and throws the list of those. */
  (data: unknown): boolean;
  errors?: SchemaError[] | null;
}
export const validators: Readonly<Record<string, Validator>>;
`,
  );
}
