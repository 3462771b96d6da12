import type { GameSystem } from '../engine/system';
import { isData } from './read/stand-ins';
import { schemaFaults } from './read/validate';
import { schemaFor, type SchemaKind } from './schema';

/** Whether plain data, such as a sheet inside a saved fight, has the shape of its schema. Unknown keys are let through. */
export function conforms(kind: SchemaKind, data: unknown, system?: GameSystem): boolean {
  return isData(data) && schemaFaults(schemaFor(kind, system), data).faults.length === 0;
}
