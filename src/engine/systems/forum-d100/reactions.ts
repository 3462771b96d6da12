import { msg, type Message } from '../../../text/translate';
import type { CommandRule } from '../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../fight/fight';
import type { Referee } from '../../fight/referee';
import { LIMITS } from '../../limits';
import type { HouseRule } from '../../ruleset';
import { modifierTerm } from '../../sheet/sheet-roll';
import { traitRoll } from '../../sheet/trait-roll';
import { isParalyzed, paralyze, poison } from './afflictions';
import { markState } from './coma';
import { damageOf, protectionAgainst, type Reaction } from './damage';
import { command, param, type Blow, type Forum, type Harm } from './game';
import { endAction } from './turn';

const DODGE_BONUS = 10;

export const modifier = param.number({ label: msg('Modifier'), min: -LIMITS.number, advanced: true });

function tellDamage(referee: Referee<Forum>, blow: Blow, reaction: Reaction): number {
  const { fight, rules } = referee;
  const { harm, doubled } = blow;
  const [by, target] = [fighterAt(fight, blow.by), fighterAt(fight, blow.target)];
  const [damage, protection] = [damageOf(rules, target, blow, reaction), protectionAgainst(rules, target, harm)];
  const defaults: HouseRule<Forum>[] = [];
  if (doubled || reaction !== 'take') defaults.push('multipliers');
  if (harm.damage <= protection) defaults.push('minimum-damage');
  if (harm.psychic && protection > 0) defaults.push('psychic-protection');
  if (harm.damage === 0) referee.tell('touched', { by, target, details: { damage } });
  else {
    if (doubled) referee.tell('doubled', { by });
    referee.tell('hurt', { by, target, details: { damage, base: harm.damage, protection }, rules: defaults });
  }
  return damage;
}

function afflict(referee: Referee<Forum>, target: Fighter<Forum>, harm: Harm, wounded: boolean): void {
  const { rules } = referee;
  if (harm.effect) referee.addEffect(target, harm.effect);
  if (!wounded && !harm.psychic && rules.get('inflicts-on') === 'wound') return;
  if (harm.inflicts === 'poison') poison(referee, target);
  if (harm.inflicts === 'paralysis') paralyze(referee, target, harm.paralysisTurns ?? rules.get('paralysis-turns'));
}

function land(referee: Referee<Forum>, blow: Blow, reaction: Reaction): void {
  const [by, target] = [fighterAt(referee.fight, blow.by), fighterAt(referee.fight, blow.target)];
  const damage = tellDamage(referee, blow, reaction);
  referee.moveGauge(target, 'life', -damage);
  markState(referee, target);
  if (!target.out) afflict(referee, target, blow.harm, damage > 0);
  if (blow.doubled) referee.setStatus(by, { doubled: false });
  endAction(referee, by);
}

/** Ends the turn of an attacker whose attack did not land: missed, dodged or countered. */
export function fallShort(referee: Referee<Forum>, by: Fighter<Forum>): void {
  if (by.status.doubled && referee.rules.get('counter-bonus-on-miss') === 'lost') {
    referee.setStatus(by, { doubled: false });
    referee.tell('double-lost', { by, rules: ['counter-bonus-on-miss'] });
  }
  endAction(referee, by);
}

/** After a successful attack the result waits for the target, unless the game master rules out both reactions. */
export function threaten(referee: Referee<Forum>, blow: Blow, unavoidable: boolean): void {
  const { fight, rules } = referee;
  const [by, target] = [fighterAt(fight, blow.by), fighterAt(fight, blow.target)];
  if (unavoidable || (isParalyzed(target) && rules.get('paralyzed-reaction') === 'none')) {
    referee.tell('unavoidable', { target });
    land(referee, blow, 'take');
    return;
  }
  referee.setBoard({ blow });
  if (blow.harm.damage === 0) referee.tell('threatens-unhurt', { by, target });
  else referee.tell('threatens', { by, target, details: { damage: damageOf(rules, target, blow, 'take') } });
}

function threatened(fight: Fight<Forum>): Fighter<Forum>[] {
  return fight.board.blow ? [fighterAt(fight, fight.board.blow.target)] : [];
}

function blowOf({ board }: Fight<Forum>): Blow {
  if (!board.blow) throw new Error('No blow waits for a reaction.');
  return board.blow;
}

/** A d100 at or under the percentage: no hit and a reward, or else a heavier hit. */
function gamble(
  reaction: 'dodge' | 'counter',
  { label, help }: { label: Message; help: Message },
  reward: (referee: Referee<Forum>, by: Fighter<Forum>) => void,
): CommandRule<Forum> {
  return command({
    label,
    help,
    who: threatened,
    params: { modifier },
    play(referee, by, args) {
      const blow = blowOf(referee.fight);
      const request = traitRoll(referee.rules, by.character, reaction);
      if (referee.roll(by, label, { purpose: 'defense', terms: [modifierTerm(args.modifier)], ...request }).success) {
        referee.tell(`${reaction}s`, { by });
        reward(referee, by);
        fallShort(referee, fighterAt(referee.fight, blow.by));
      } else {
        referee.tell(`${reaction}-fails`, { by });
        land(referee, blow, reaction);
      }
    },
  });
}

export const reactionCommands = {
  take: command({
    label: msg('Take it'),
    help: msg('Takes the damage as it is, with no roll.'),
    who: threatened,
    params: {},
    play: (referee) => land(referee, blowOf(referee.fight), 'take'),
  }),
  dodge: gamble(
    'dodge',
    { label: msg('Dodge'), help: msg('Success: no hit, and +10 on the next action. Failure: damage × 1.5.') },
    (referee, by) => {
      const earlier = referee.rules.get('dodge-bonuses') === 'added' ? by.status.dodgeBonus : 0;
      referee.setStatus(by, { dodgeBonus: earlier + DODGE_BONUS });
    },
  ),
  counter: gamble(
    'counter',
    {
      label: msg('Counter'),
      help: msg('Success: no hit, and double damage on the next attack. Failure: double damage taken.'),
    },
    (referee, by) => referee.setStatus(by, { doubled: true }),
  ),
};
