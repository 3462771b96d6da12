import { fighterNamed } from '../fight/fight';
import type { Game } from '../game';
import { averageOver, NOTHING_HAPPENS, together, type Prospect } from './average';
import type { Outlook, Work } from './forecasts';
import { firstChecks, Foresight, isSteady, kindOf, type Moment } from './foresee';
import type { ForecastQuestion } from './tally';

export function targetsOf({ command }: Pick<Moment<Game>, 'command'>): string[] {
  return Array.isArray(command.target) ? command.target.map(String) : [];
}

/** The command against each target alone. Targets that nothing tells apart, such as eight fresh guards, are one. */
function eachAlone<G extends Game>({ fight, command }: Moment<G>): { moment: Moment<G>; count: number }[] {
  const kinds = new Map<string, { moment: Moment<G>; count: number }>();
  for (const name of targetsOf({ command })) {
    const key = kindOf(fight, fighterNamed(fight, name));
    const kind = kinds.get(key) ?? { moment: { fight, command: { ...command, target: [name] } }, count: 0 };
    kinds.set(key, { ...kind, count: kind.count + 1 });
  }
  return [...kinds.values()];
}

/**
 * The prospect of an attack on several targets. Once the attack's total is known, what befalls one does not depend on
 * another, so the work grows with their number and not with every way that all their dice can fall.
 */
export function* foreseeApart<G extends Game>(
  whole: Moment<G>,
  question: ForecastQuestion,
  apart: NonNullable<Outlook<G>['apart']>,
): Work<Prospect> {
  // This also finds out whether the command is accepted with all its targets.
  const [attack] = firstChecks(whole);
  const kinds = eachAlone(whole).map(({ moment, count }) => ({ foresight: new Foresight(moment, question), count }));
  function* all(totals: readonly number[], weight: number): Work<Prospect> {
    let sum = NOTHING_HAPPENS;
    for (const { foresight, count } of kinds) {
      const prospect = yield* foresight.prospect(totals, weight);
      for (let counted = 0; counted < count; counted++) sum = together(sum, prospect);
    }
    return sum;
  }
  if (!attack || apart === 'a-roll-each') return yield* all([], 1);
  return yield* averageOver(attack, 1, isSteady(whole.fight, attack, question), (total, weight) =>
    all([total], weight),
  );
}
