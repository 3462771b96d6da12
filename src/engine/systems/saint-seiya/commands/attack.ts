import { msg, t } from '../../../../text/translate';
import { opponents, type Fight, type Fighter } from '../../../fight/fight';
import { Refusal } from '../../../refusal';
import { mostTargets } from '../../../techniques/aim';
import { typeOf } from '../fight/blow';
import { declareStrike } from '../fight/strike';
import { actors, currentAction, dueAction, focusedAction, playAction } from '../fight/turn';
import { command, param, type Move, type SaintSeiya, type Weapon } from '../game';
import {
  assertAffordable,
  effortParams,
  noFocus,
  noParryParam,
  targetParam,
  targetsParam,
  techniqueParam,
  techniquesFor,
  whileGrappled,
} from './params';

export const attack = command({
  label: msg('Attack'),
  help: msg('An ordinary blow, unarmed or with a weapon. The target answers before the roll.'),
  who: actors,
  refusal: whileGrappled,
  params: {
    target: targetParam,
    weapon: param.optionalChoice<Weapon>({
      label: msg('Weapon'),
      options: ({ by }) => (by.character.sheet.weapons ?? []).map((item) => ({ value: item.name, item })),
    }),
    ...effortParams(currentAction),
    'no-parry': noParryParam,
  },
  play(referee, by, { target, weapon, 'no-parry': noParry, ...effort }) {
    const move: Move = {
      by: by.id,
      means: 'blow',
      action: playAction(referee, by),
      ...effort,
      ...(weapon && { weapon }),
    };
    referee.tell(weapon ? 'attacks-with' : 'attacks', {
      by,
      target,
      ...(weapon && { details: { means: weapon.name } }),
    });
    declareStrike(referee, move, [target], noParry);
  },
});

/** Whether this technique and one already played at this rank would have collided, had they been declared together. */
export function missedClash(
  fight: Fight<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  move: Pick<Move, 'action' | 'technique'>,
  target: Fighter<SaintSeiya>,
): boolean {
  const { unmet, atOnce } = fight.board;
  return (
    atOnce.includes(by.id) &&
    move.action === dueAction(fight, by) &&
    unmet.some((other) => other.by === target.id && other.target === by.id && other.type === typeOf(move))
  );
}

function wouldHaveClashed({ name }: Fighter<SaintSeiya>): string {
  return t(
    'At one rank, this would have collided with the technique of {name}. Answer that one with a clash, or delay this action.',
    { name },
  );
}

export const technique = command({
  label: msg('Technique'),
  help: msg('Attacks with a special technique. Its cost is paid only if the roll succeeds.'),
  who: actors,
  relevant: ({ by }) => techniquesFor(by, 'attack').length > 0,
  refusal: (actor) =>
    whileGrappled(actor) ?? (focusedAction(actor.fight, actor.by) < 0 ? noFocus(actor.by) : undefined),
  params: {
    technique: techniqueParam('attack', ({ fight, by }, technique) => {
      const foes = opponents(fight, by);
      const move = { technique, action: focusedAction(fight, by) };
      return foes.length === 1 && foes[0] && missedClash(fight, by, move, foes[0])
        ? wouldHaveClashed(foes[0])
        : undefined;
    }),
    target: targetsParam,
    ...effortParams(focusedAction),
    'no-parry': noParryParam,
  },
  play(referee, by, { technique, target: aimedAt, 'no-parry': noParry, ...effort }) {
    const { fight } = referee;
    const [{ name }, most] = [technique, mostTargets(technique)];
    if (aimedAt.length > most) {
      throw new Refusal(
        t('{technique} cannot strike {count} targets: its limit is {most}.', {
          technique: name,
          count: aimedAt.length,
          most,
        }),
      );
    }
    const move: Move = { by: by.id, means: 'technique', action: focusedAction(fight, by), technique, ...effort };
    const met = aimedAt.find((target) => missedClash(fight, by, move, target));
    if (met) throw new Refusal(wouldHaveClashed(met));
    assertAffordable(fight, by, move, aimedAt.length);
    playAction(referee, by, focusedAction(fight, by));
    const rules = aimedAt.length > 1 ? (['several-targets'] as const) : [];
    for (const target of aimedAt) referee.tell('attacks-with', { by, target, details: { means: name }, rules });
    declareStrike(referee, move, aimedAt, noParry);
  },
});
