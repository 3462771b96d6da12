import { decide } from '../../../src/engine/fight/decide';

/** Every handful of `count` dice, whatever their order, with its chance. `faces` pairs each face with its chance. */
function handfuls(count, [[face, chance], ...others]) {
  if (others.length === 0) return [[new Array(count).fill(face), chance ** count]];
  const all = [];
  for (let taken = 0, ways = 1; taken <= count; ways = (ways * (count - taken)) / ++taken) {
    for (const [rest, share] of handfuls(count - taken, others))
      all.push([[...new Array(taken).fill(face), ...rest], ways * chance ** taken * share]);
  }
  return all;
}

export const fairFaces = (sides) => Array.from({ length: sides }, (_, index) => [index + 1, 1 / sides]);

/**
 * Plays a command, then what `next` answers, with every handful of real faces that they ask for. No total is ruled and
 * no odds are computed, so it shares nothing with a forecast but the rules. Calls `visit(events, chance)` at each end.
 */
export function enumerate(start, first, { facesOf, next }, visit) {
  function play(fight, command, before, weight, thrown) {
    const left = [...thrown];
    let asked;
    const roll = (count, sides) => {
      if (left.length === 0) asked ??= [count, sides];
      return left.length > 0 ? [...left.shift()] : new Array(count).fill(1);
    };
    const decision = decide(fight, command, { roll });
    if (decision.refusal) throw decision.refusal;
    if (asked) {
      for (const [faces, chance] of handfuls(asked[0], facesOf(asked[1], thrown.flat())))
        play(fight, command, before, weight * chance, [...thrown, faces]);
      return;
    }
    const events = [...before, ...decision.events];
    const answer = next(decision.fight, events);
    if (answer) play(decision.fight, answer, events, weight, []);
    else visit(events, weight);
  }
  play(start, first, [], 1, []);
}
