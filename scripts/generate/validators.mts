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
  // The one helper that the code would load from Ajv at run time.
  const alone = code
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', '(text) => [...text].length')
    // Nothing reads an error's place in the schema, nor the parent that Ajv hands down for coercing a value.
    .replace(/,schemaPath:"[^"]*"|,parentData(?::\w+)?,parentDataProperty(?::[^,]+)?,rootData/g, '')
    .replaceAll(', parentData, parentDataProperty, rootData=data', '')
    // Ajv keeps every error, and copies their list for each new one. These are the two places where it counts them.
    .replace(/errors\+\+;|errors = vErrors\.length;/g, `$&if(errors > ${MOST_ERRORS})throw vErrors;`);
  write('src/generated/validators.js', `${alone}\nexport const validators = { ${table} };\n`);
  write(
    'src/generated/validators.d.ts',
    `export interface SchemaError {
  instancePath: string;
  keyword: string;
  params: { missingProperty?: string };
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
