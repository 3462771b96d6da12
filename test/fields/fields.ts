import { branchOf, means, schemaAt, schemaFor } from '../../src/campaign/schema';
import { systemWithId } from '../../src/engine/systems';
import { GAMES } from './campaigns';

/** The steps of a path that stand for an item of a list, and for a key of the user's choice. */
export const [ITEM, ANY] = ['[]', '*'];

/** Every place under `schema` that holds a plain value. */
function leavesOf(schema, path) {
  // An encounter's `with` holds the fields of a character, which are tried on the character.
  if (means(schema, 'own-values')) return [{ path, schema }];
  const [scalar, map, list] = ['scalar', 'map', 'list'].map((shape) => branchOf(schema, shape));
  const keyed = Object.entries(map?.properties ?? {});
  if (map?.additionalProperties) keyed.push([ANY, map.additionalProperties]);
  // Where a value may be one or a list, the list holds nothing new.
  if (list && !map && !scalar) keyed.push([ITEM, list.items]);
  const own = scalar || keyed.length === 0 ? [{ path, schema }] : [];
  return [...own, ...keyed.flatMap(([key, child]) => leavesOf(child, [...path, key]))];
}

/** Every field that a campaign of this game can write. Those of a technique come once for each `use`. */
export function fieldsOf(system) {
  const technique = schemaFor('technique', systemWithId(system));
  const uses = schemaAt(technique, ['use'])?.enum ?? ['attack'];
  const untried = uses.filter((use) => !GAMES[system].uses[use]);
  if (untried.length > 0) throw new Error(`campaigns.ts has no ${system} technique for: ${untried.join(', ')}`);
  const isOthers = ({ path }) => path[1] === 'house-rules' && path[2] !== system;
  return [
    ...['character', 'armor', 'encounter', 'settings']
      .flatMap((kind) => leavesOf(schemaFor(kind, systemWithId(system)), [kind]))
      .filter((field) => !isOthers(field)),
    ...uses.flatMap((use) => leavesOf(technique, ['technique']).map((field) => ({ ...field, use }))),
  ];
}
