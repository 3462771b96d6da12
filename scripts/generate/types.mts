import { compile } from 'json-schema-to-typescript';
import { write } from './files.mts';
import { CUSTOM, definitions, families, gameSchema, SHEET_KINDS, type Schema } from './schemas.mts';

/**
 * Inlines references, and drops the user's `x-` keys: the engine never sees them, and their index signature would
 * let a misspelled field through the type checker. A title would become the name of a type.
 */
function inline(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(inline);
  if (typeof node !== 'object' || node === null) return node;
  const { $ref, patternProperties, title, ...rest } = node as Schema;
  const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, inline(value)]));
  if (typeof $ref !== 'string') return own;
  return { ...(inline(definitions[$ref.replace('#/definitions/', '')]) as Schema), ...own };
}

async function writeTypes(file: string, schemas: Record<string, Schema | undefined>): Promise<void> {
  const options = { bannerComment: '', format: false, ignoreMinAndMaxItems: true };
  const types = Object.entries(schemas).map(([name, schema]) => compile(inline(schema) as Schema, name, options));
  write(`src/generated/sheets/${file}.ts`, (await Promise.all(types)).join('\n'));
}

export async function generateTypes(): Promise<void> {
  const { encounter, campaign, entrant, gauge, modifiers, conditions, effect, item } = definitions;
  await writeTypes('common', {
    EncounterSheet: encounter,
    CampaignSettings: campaign,
    EntrantEntry: entrant,
    WrittenGauge: gauge,
    Modifiers: modifiers,
    Conditions: conditions,
    EffectSheet: effect,
    ItemSheet: item,
  });
  await writeTypes('game', { GameDefinition: gameSchema(CUSTOM, 'game') });
  for (const system of families) {
    // A game file's own keys have no type, since TypeScript cannot give them one that the other keys lack.
    const sheets = SHEET_KINDS.map(
      (kind) => [`${kind} Sheet`, { ...gameSchema(system, kind), additionalProperties: false }] as const,
    );
    await writeTypes(system, { ...Object.fromEntries(sheets), HouseRules: gameSchema(system, 'house-rules') });
  }
}
