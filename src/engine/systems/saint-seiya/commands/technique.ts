import type { TechniqueSheet } from '../../../../generated/sheets/saint-seiya';
import { msg, t } from '../../../../text/translate';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import type { Field } from '../../../fight/fields';
import { isPending, opponents, outcomeOf, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { revivals, risers } from '../../../techniques/aim';
import { aimParam, techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { rollAlone } from '../fight/contest';
import { typeOf } from '../fight/exchange';
import { whileGrappled } from '../fight/hold';
import { cannotPay } from '../fight/price';
import { declareStrike } from '../fight/strike';
import { actors, dueAction, focusedAction, playAction } from '../fight/turn';
import { command, type Move, type SaintSeiya } from '../game';
import { assertAffordable, effortParams, moveOf, noFocus, noParryParam } from './params';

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

function wouldHaveClashed(
  { fight, by }: Actor<SaintSeiya>,
  technique: TechniqueSheet,
  target: Fighter<SaintSeiya>,
): string | undefined {
  const move = { technique, action: focusedAction(fight, by) };
  if (technique.use !== 'attack' || !missedClash(fight, by, move, target)) return undefined;
  return t(
    'At one rank, this would have collided with the technique of {name}. Answer that one with a clash, or delay this action.',
    { name: target.name },
  );
}

const playable: TechniqueChoice<SaintSeiya> = {
  among: ({ fight, by }) => (by.out ? revivals(fight, by) : techniquesFor(fight.rules, by, 'action')),
  refusal({ fight, by }, technique) {
    if (technique.use === 'support') return prevention(fight.rules, by, 'act');
    const reasons = opponents(fight, by).map((foe) => wouldHaveClashed({ fight, by }, technique, foe));
    return prevention(fight.rules, by, 'attack') ?? (reasons.includes(undefined) ? undefined : reasons[0]);
  },
  targetRefusal: wouldHaveClashed,
};

/** A fighter who is out has no action, and needs none to revive itself. It may even when its fall ended the fight. */
function users(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  if (isPending(fight)) return [];
  return [...(outcomeOf(fight) ? [] : actors(fight)), ...risers(fight)];
}

function cannotFocus(actor: Actor<SaintSeiya>): string | undefined {
  const { fight, by } = actor;
  if (by.out) return undefined;
  return whileGrappled(actor) ?? (focusedAction(fight, by) < 0 ? noFocus(by) : undefined);
}

/** The technique of the offer whose form is being drawn. */
function offered(actor: Actor<SaintSeiya>): TechniqueSheet | undefined {
  return playable.among(actor).find(({ name }) => name === actor.given?.technique);
}

const aim = aimParam(playable);

/** Where each target is paid for, the form opens on as many as the fighter can afford. */
function aimField(actor: Actor<SaintSeiya>, key: string): Field | undefined {
  const field = aim.field(actor, key);
  if (field?.type !== 'choices') return field;
  const move = { by: actor.by.id, action: null, technique: offered(actor) };
  const value = field.value.filter((_, index) => cannotPay(actor.fight, move, index + 1) === undefined);
  return value.length === field.value.length ? field : { ...field, value, advanced: false };
}

function announce(
  referee: Referee<SaintSeiya>,
  by: Fighter<SaintSeiya>,
  { name, use }: TechniqueSheet,
  aimedAt: readonly Fighter<SaintSeiya>[],
): void {
  const rules = aimedAt.length > 1 ? (['several-targets'] as const) : [];
  for (const target of aimedAt) {
    if (use === 'attack') referee.tell('attacks-with', { by, target, details: { means: name }, rules });
    else referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: name }, rules });
  }
}

export const technique = command({
  label: msg('Technique'),
  help: msg('Attacks with a special technique, or supports an ally. Its cost is paid only if the roll succeeds.'),
  afterFight: true,
  who: users,
  relevant: (actor) => playable.among(actor).length > 0,
  refusal: cannotFocus,
  variants: techniqueVariants(playable),
  params: {
    technique: techniqueParam(playable),
    target: { ...aim, field: aimField },
    ...effortParams(focusedAction),
    'no-parry': {
      ...noParryParam,
      field: (actor, key) => (offered(actor)?.use === 'support' ? undefined : noParryParam.field(actor, key)),
    },
  },
  play(referee, by, args) {
    const { technique, target: aimedAt, 'no-parry': noParry } = args;
    const { fight } = referee;
    const action = by.out ? null : focusedAction(fight, by);
    const move = moveOf(by, 'technique', action, args);
    assertAffordable(fight, by, move, aimedAt.length);
    if (action !== null) playAction(referee, by, action);
    announce(referee, by, technique, aimedAt);
    if (technique.use === 'attack') declareStrike(referee, move, aimedAt, noParry);
    else rollAlone(referee, { ...move, allies: aimedAt.map(({ id }) => id) });
  },
});
