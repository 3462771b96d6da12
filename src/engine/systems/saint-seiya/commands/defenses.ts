import { msg, t } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import { preventer } from '../../../effects/prevention';
import type { Actor } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { techniqueParam, techniqueVariants, type TechniqueChoice } from '../../../techniques/params';
import { techniquesFor } from '../../../techniques/use';
import { guardians, helplessness, isSpare, onlyResisted, spareAction, whileRooted } from '../fight/defense';
import { whileGrappled } from '../fight/hold';
import { cannotPay } from '../fight/price';
import { answerStrike } from '../fight/strike';
import { defender, rankOf } from '../fight/turn';
import { command, param, type Move, type Parry, type SaintSeiya } from '../game';
import { PARRIES } from '../sheet/profile';
import { assertAffordable, effortParams, moveOf } from './params';

export function attacked(fight: Fight<SaintSeiya>): Fighter<SaintSeiya>[] {
  const target = defender(fight);
  return target ? [target] : [];
}

/** A target that can do nothing is asked only when an ally could step in. */
export function whileHelpless(actor: Actor<SaintSeiya>): string | undefined {
  const reason = helplessness(actor.fight, actor.by);
  if (reason === 'pinned') return whileGrappled(actor);
  return reason && t('{name} has no action left to defend with.', { name: actor.by.name });
}

function noUsualDefense(actor: Actor<SaintSeiya>): string | undefined {
  return whileHelpless(actor) ?? onlyResisted(actor.fight);
}

/** A defense uses any one remaining action, however low its rank. */
export const defenseParams = {
  ...effortParams(spareAction),
  action: param.choice<number>({
    label: msg('Action used'),
    player: true,
    advanced: true,
    options: ({ fight, by }) =>
      by.status.actions.flatMap(({ rank }, item, actions) =>
        item === actions.findIndex((other, index) => other.rank === rank && isSpare(fight, by, index))
          ? { value: String(rank), item }
          : [],
      ),
    initial: ({ fight, by }) => String(rankOf(by, spareAction(fight, by))),
  }),
};

export function defendWith(referee: Referee<SaintSeiya>, by: Fighter<SaintSeiya>, defense: Move): void {
  assertAffordable(referee.fight, by, defense);
  answerStrike(referee, defense);
}

export const take = command({
  label: msg('No defense'),
  help: msg('Keeps every action. The attack lands if its roll succeeds.'),
  who: attacked,
  params: {},
  play(referee, by) {
    const effect = preventer(referee.rules, by, 'defend');
    if (effect && !effect.secret) referee.tell('cannot-defend', { by, details: { effect: effect.name } });
    else referee.tell(spareAction(referee.fight, by) < 0 ? 'defenseless' : 'takes', { by });
    answerStrike(referee);
  },
});

export const parry = command({
  label: msg('Parry'),
  help: msg('Uses an action to parry. The action is kept if the attack roll fails.'),
  who: attacked,
  needs: ['defend'],
  refusal: (actor) =>
    noUsualDefense(actor) ??
    (actor.fight.board.strike?.noParry ? t('The game master has ruled out a parry.') : undefined),
  params: {
    ...defenseParams,
    with: param.choice<Parry>({
      label: msg('Roll'),
      player: true,
      advanced: true,
      options: () => PARRIES,
      initial: ({ fight, by }) =>
        PARRIES.find(({ item }) => item === prepared(fight.rules, by).profile.bestParry)?.value,
    }),
  },
  play: (referee, by, args) => defendWith(referee, by, moveOf(by, args.with, args.action, args)),
});

export const dodge = command({
  label: msg('Dodge'),
  help: msg('Uses an action to dodge. The action is kept if the attack roll fails.'),
  who: attacked,
  needs: ['defend'],
  refusal: (actor) => noUsualDefense(actor) ?? whileRooted(actor.fight, actor.by),
  params: defenseParams,
  play: (referee, by, args) => defendWith(referee, by, moveOf(by, 'dodge', args.action, args)),
});

function resistance({ board }: Fight<SaintSeiya>): string | undefined {
  return board.strike?.attack.technique?.['resisted-by'];
}

export const resist = command({
  label: msg('Resist'),
  help: msg('Uses an action for the only defense that this technique allows. It is kept if the attack roll fails.'),
  who: attacked,
  needs: ['defend'],
  relevant: ({ fight }) => resistance(fight) !== undefined,
  refusal: (actor) =>
    resistance(actor.fight) === undefined ? t('This attack is not one to resist.') : whileHelpless(actor),
  params: defenseParams,
  play: (referee, by, args) =>
    defendWith(referee, by, { ...moveOf(by, 'resistance', args.action, args), resistedBy: resistance(referee.fight) }),
});

const defenses: TechniqueChoice<SaintSeiya> = {
  among: ({ fight, by }) =>
    techniquesFor(fight.rules, by, 'defense').filter(({ protects }) => protects ?? by.id === defender(fight)?.id),
  refusal: ({ fight, by }, technique) => cannotPay(fight, { by: by.id, action: spareAction(fight, by), technique }),
};

export const defend = command({
  label: msg('Defense technique'),
  help: msg('Uses an action for a defense technique. Its cost is paid only if the roll succeeds.'),
  who: (fight) => [...attacked(fight), ...guardians(fight)],
  needs: ['defend'],
  relevant: (actor) => defenses.among(actor).length > 0,
  refusal: noUsualDefense,
  variants: techniqueVariants(defenses),
  params: { technique: techniqueParam(defenses), ...defenseParams },
  play(referee, by, args) {
    const move = moveOf(by, 'technique', args.action, args);
    const target = defender(referee.fight);
    const ward = target?.id === by.id ? undefined : target;
    if (ward) referee.tell('covers', { by, target: ward });
    defendWith(referee, by, ward ? { ...move, ward: ward.id } : move);
  },
});
