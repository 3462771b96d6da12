/** The faces in a typed list, or `undefined` if it holds anything else. A real d10 or d100 shows its top face as 0. */
export function readFaces(typed: string, sides: number): number[] | undefined {
  const parts = typed.split(/[\s,;+]+/).filter((part) => part !== '');
  if (!parts.every((part) => /^\d{1,9}$/.test(part))) return undefined;
  return parts.map(Number).map((face) => (face === 0 && (sides === 10 || sides === 100) ? sides : face));
}
