/** The faces of `count` dice that give `successes`, with 10s only when they are needed, and no 1. */
export function faces(count, successes = 0) {
  const tens = Math.max(0, successes - count);
  return Array.from({ length: count }, (_, die) => (die < tens ? 10 : die < successes ? 7 : 2));
}
