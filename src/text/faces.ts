/** The face that a real die stands for: a d10 shows 0 for ten, and a d100 shows 00 for a hundred. */
export function faceOf(shown: number, sides: number): number {
  return shown === 0 && (sides === 10 || sides === 100) ? sides : shown;
}

/** The faces in a typed list, or `undefined` if it holds anything but whole numbers. */
export function readFaces(typed: string, sides: number): number[] | undefined {
  const parts = typed.split(/[\s,;+]+/).filter((part) => part !== '');
  return parts.every((part) => /^\d{1,9}$/.test(part)) ? parts.map((part) => faceOf(Number(part), sides)) : undefined;
}
