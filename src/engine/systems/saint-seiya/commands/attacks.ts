import { t, msg } from '../../../../text/translate';
import { opponents, targets } from '../../../fight/fight';
import type { Param } from '../../../fight/params';
import { Refusal } from '../../../refusal';
import { actors, currentAction, dueAction, focusedAction, playAction } from '../actions';
import { command, param, type Battle, type Move, type Saint, type SaintActor, type Weapon } from '../game';
import { declareStrike } from '../strike';
import { typeOf } from '../strike-result';
import { assertAffordable, effortParams, noFocus, techniqueParam, techniquesFor, whileGrappled } from './effort';

const aim = {
  label: msg('Target'),
  among: ({ fight, by }: SaintActor) => targets(fight, by),
  initial: ({ fight, by }: SaintActor) => opponents(fight, by)[0]?.name,
};

export const targetParam = param.fighter(aim);
export const noParryParam = param.flag({ label: msg('Cannot be parried'), advanced: true });

const severalTargets = param.fighters(aim);

/** Reads one target or a list, and asks for a list only from a fighter who could use one. */
const targetsParam: Param<SaintActor, Saint[]> = {
  read: severalTargets.read,
  field: (actor, key) =>
    (actor.by.character.techniques.some(({ targets = 1 }) => targets > 1) ? severalTargets : targetParam).field(
      actor,
      key,
    ),
};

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
  fight: Battle,
  by: Saint,
  move: Pick<Move, 'action' | 'technique'>,
  target: Saint,
): boolean {
  const { unmet, atOnce } = fight.board;
  return (
    atOnce.includes(by.id) &&
    move.action === dueAction(fight, by) &&
    unmet.some((other) => other.by === target.id && other.target === by.id && other.type === typeOf(move))
  );
}

function wouldHaveClashed({ name }: Saint): string {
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
    const { name, targets: most = 1 } = technique;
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
