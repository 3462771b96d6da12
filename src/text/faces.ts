/** `F` is a Fudge die, whose faces are −1, 0 and +1. */
export type Sides = number | 'F';

/** The lowest and the highest face. */
export function rangeOfDie(sides: Sides): [lowest: number, highest: number] {
  return sides === 'F' ? [-1, 1] : [1, sides];
}

export function facesOfDie(sides: Sides): number[] {
  const [lowest, highest] = rangeOfDie(sides);
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

export function hasFace(sides: Sides, face: number): boolean {
  const [lowest, highest] = rangeOfDie(sides);
  return Number.isInteger(face) && face >= lowest && face <= highest;
}

/** The face that a real die stands for: a d10 shows 0 for ten, and a d100 shows 00 for a hundred. */
export function faceOf(shown: number, sides: Sides): number {
  return shown === 0 && (sides === 10 || sides === 100) ? sides : shown;
}

/** A Fudge die shows a bare sign. */
const FUDGE_FACES = new Map([
  ...['-', '−', '-1', '−1'].map((sign) => [sign, -1] as const),
  ...['+', '+1', '1'].map((sign) => [sign, 1] as const),
  ['0', 0],
]);

/** The faces in a typed list, or `undefined` if it holds anything but whole numbers. */
export function readFaces(typed: string, sides: Sides): number[] | undefined {
  const read = (part: string): number | undefined =>
    (sides === 'F' ? FUDGE_FACES.get(part) : undefined) ??
    (/^\d{1,9}$/.test(part) ? faceOf(Number(part), sides) : undefined);
  const faces = typed
    .split(sides === 'F' ? /[\s,;]+/ : /[\s,;+]+/)
    .filter((part) => part !== '')
    .map(read);
  return faces.every((face) => face !== undefined) ? faces : undefined;
}
