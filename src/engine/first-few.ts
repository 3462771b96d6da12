/** The most findings that are listed for one file. */
export const MOST_FINDINGS = 200;

/** `flatMap` for faults. It stops once there are more than can be listed, since each may be costly to explain. */
export function firstFew<Item, Fault>(
  items: Iterable<Item>,
  faultsOf: (item: Item, index: number) => readonly Fault[],
): Fault[] {
  const faults: Fault[] = [];
  let index = 0;
  for (const item of items) if (faults.push(...faultsOf(item, index++)) > MOST_FINDINGS) break;
  return faults;
}
