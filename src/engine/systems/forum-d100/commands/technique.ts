import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { prevention } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import { outcomeOf, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { Refusal } from '../../../refusal';
import { risers } from '../../../techniques/aim';
import { costOf, pay } from '../../../techniques/cost';
import { failToRise, support } from '../../../techniques/outcome';
import { aimParam, techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor, useOf } from '../../../techniques/use';
import { markState, trackPoison } from '../fight/conditions';
import { actionRefusal } from '../fight/hindrances';
import { distance } from '../fight/line';
import { actingOrFree, actionTerms, asAction } from '../fight/turn';
import { command, type Forum } from '../game';
import { strikeRoll } from '../sheet/rolls';
import { reaches, techniqueStrike, withDurations } from '../sheet/strikes';
import { attackParams, cannotStrike, strikeAt } from './strike';

function isAttack({ fight }: Actor<Forum>, technique: Forum['technique']): boolean {
  return useOf(fight.rules, technique) === 'attack';
}

export const actions: TechniqueChoice<Forum> = {
  among: ({ fight, by }) =>
    by.out || outcomeOf(fight) ? techniquesFor(fight.rules, by, 'support') : techniquesFor(fight.rules, by, 'action'),
  refusal: (actor, technique) =>
    isAttack(actor, technique) ? prevention(actor.fight.rules, actor.by, 'attack') : undefined,
  targetRefusal(actor, technique, target) {
    const { fight, by } = actor;
    if (isAttack(actor, technique)) return cannotStrike(actor, technique, target);
    if (target === by || outcomeOf(fight) || reaches(technique, distance(by, target))) return undefined;
    return t('{technique} does not reach {name} from here.', { technique: technique.name, name: target.name });
  },
};

export function trySupport(
  referee: Referee<Forum>,
  by: Fighter<Forum>,
  technique: Forum['technique'],
  targets: readonly Fighter<Forum>[],
  modifier: number,
): void {
  const { rules } = referee;
  const strike = techniqueStrike(prepared(rules, by), technique);
  const { name } = strike;
  for (const target of targets)
    referee.tell(target === by ? 'uses' : 'uses-on', { by, target, details: { item: name } });
  pay(referee, by, costOf(rules, by, technique));
  if (!referee.roll(by, name, strikeRoll(rules, strike, actionTerms(by, modifier))).success) return;
  support(referee, by, withDurations(rules, technique), targets);
  for (const target of targets) trackPoison(referee, target);
}

export const technique = command({
  label: msg('Technique'),
  help: msg("Rolls a d100 under the technique's skill, to attack or to help. Its cost is paid even if it fails."),
  afterFight: true,
  who: (fight) => [...actingOrFree(fight), ...(fight.board.blow ? [] : risers(fight))],
  relevant: (actor) => actions.among(actor).length > 0,
  refusal: ({ fight, by }) => (by.out ? undefined : actionRefusal(fight.rules, by)),
  variants: techniqueVariants(actions),
  params: { technique: techniqueParam(actions), target: aimParam(actions), ...attackParams },
  play(referee, by, args) {
    const { technique, target } = args;
    const { fight, rules } = referee;
    if (isAttack({ fight, by }, technique))
      strikeAt(referee, by, techniqueStrike(prepared(rules, by), technique), target, args);
    else if (args.damage !== null || args['paralysis-turns'] !== null || args.unavoidable)
      throw new Refusal(
        t('{technique} is no attack: it takes only “target” and “modifier”.', { technique: technique.name }),
      );
    else if (!by.out) asAction(referee, by, () => trySupport(referee, by, technique, target, args.modifier));
    else {
      trySupport(referee, by, technique, target, args.modifier);
      markState(referee, by);
      failToRise(referee, by);
    }
  },
});
