import type { SheetKind } from './file-kind';
import { isData } from './read/stand-ins';
import { schemaFaults } from './read/validate';
import { schemaFor, schemaId } from './schema';

/** Whether plain data, such as a sheet inside a saved fight, has the shape of its schema. Unknown keys are let through. */
export function conforms(kind: SheetKind | 'settings', data: unknown): boolean {
  if (!isData(data)) return false;
  const system = typeof data.system === 'string' ? data.system : undefined;
  return schemaFaults(schemaId(kind, system), schemaFor(kind, system), data).faults.length === 0;
}
