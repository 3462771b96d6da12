import type { Fault } from '../../engine/sheet/inspect';
import { startsWith } from '../fields';
import type { Finding } from '../findings';
import { faultFindingsIn } from '../read/placed-fault';
import { fieldsOf, type Document, type Sheet } from '../sheet';

export function sameFault(one: Fault, other: Fault): boolean {
  return one.code === other.code && one.path.length === other.path.length && startsWith(one.path, other.path);
}

/** Whether a fault is about a value that the schema already refused. */
export function followsFromDamage({ damage }: Pick<Sheet, 'damage'>, { path }: Pick<Fault, 'path'>): boolean {
  return damage?.paths.some((damaged) => startsWith(path, damaged) || startsWith(damaged, path)) ?? false;
}

/** Gives one of the engine's faults its place. One in an inherited value goes as near as this sheet gets to it. */
export function faultFindings(document: Document, fault: Fault): Finding[] {
  return faultFindingsIn(document.file.text, fieldsOf(document), fault);
}
