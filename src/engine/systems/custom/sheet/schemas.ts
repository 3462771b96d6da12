// The schemas on disk take any gauge and any field. Here they get those of one game, by name.
import armor from '../../../../../schemas/custom/armor.schema.json';
import character from '../../../../../schemas/custom/character.schema.json';
import technique from '../../../../../schemas/custom/technique.schema.json';
import type { GameDefinition } from '../../../../generated/sheets/game';
import type { Templates } from '../../../system';
import { gaugeKeys } from '../file/words';

const SCHEMAS = { character, armor, technique };

interface OpenMap {
  readonly properties: object;
  readonly additionalProperties: object;
}

/** The keys that a sheet has whatever its game. */
export function sharedKeys(kind: keyof Templates): string[] {
  return Object.keys(SCHEMAS[kind].properties);
}

/** The game's own keys come after the key `after`, where a form should show them. */
function closed(map: OpenMap, own: Readonly<Record<string, object>>, after: string, replaced: object = {}): object {
  const added = Object.entries(own).map(([key, more]) => [key, { ...map.additionalProperties, ...more }] as const);
  const properties = Object.entries({ ...map.properties, ...replaced })
    .filter(([key, schema]) => schema !== undefined && !Object.hasOwn(own, key))
    .flatMap((entry) => (entry[0] === after ? [entry, ...added] : [entry]));
  return { ...map, properties: Object.fromEntries(properties), additionalProperties: false };
}

function withDefaults(fields: GameDefinition['weapon'] = {}): Record<string, object> {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, { default: value }]));
}

export function schemaOf(definition: GameDefinition, kind: keyof Templates): object {
  const { gauges = {}, fight } = definition;
  // With no attack, a weapon would do nothing.
  const weaponFields = withDefaults(fight?.attack && definition.weapon);
  if (kind === 'technique') return closed(technique, weaponFields, 'roll');
  const items = closed(character.properties.weapons.items, weaponFields, 'name');
  const weapons = fight?.attack && { ...SCHEMAS[kind].properties.weapons, items };
  if (kind === 'armor') return closed(armor, withDefaults(definition.armor), 'description', { weapons });
  const titles = Object.fromEntries(gaugeKeys(definition).map((key) => [key, { title: gauges[key] }]));
  const required = [...character.required, ...Object.keys(gauges)];
  return { ...closed(character, titles, 'secrets', { weapons }), required };
}
