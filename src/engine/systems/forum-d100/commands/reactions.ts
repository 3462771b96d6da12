import { msg, t, type Message } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { Actor, FighterCommand } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm, traitRoll } from '../../../sheet/sheet-roll';
import { answered, land, threatened } from '../fight/blow';
import { reactionRefusal } from '../fight/hindrances';
import { blowOn } from '../fight/turn';
import { command, type Blow, type Forum } from '../game';
import { modifier } from './params';

const DODGE_BONUS = 10;

/** The last opponent may fall to a blow that an ally has yet to answer. */
const reacting = { who: threatened, afterFight: true } as const;

export function blowOf(fight: Fight<Forum>, target: Fighter<Forum>): Blow {
  const blow = blowOn(fight, target);
  if (!blow) throw new Error(`No blow waits for the reaction of ${target.name}.`);
  return blow;
}

function resistanceTo({ fight, by }: Actor<Forum>): string | undefined {
  return blowOn(fight, by)?.harm.resistedBy;
}

/** Why a fighter can neither dodge, counter nor use a defense. */
export function defenseRefusal(actor: Actor<Forum>): string | undefined {
  const roll = resistanceTo(actor);
  if (roll === undefined) return reactionRefusal(actor.fight.rules, actor.by);
  return t('The only defense against this attack is to resist it with {roll}.', { roll });
}

/** A d100 at or under the percentage: no hit and a reward, or else a heavier hit. */
function gamble(
  reaction: 'dodge' | 'counter',
  { label, help }: { label: Message; help: Message },
  reward: (referee: Referee<Forum>, by: Fighter<Forum>) => void,
): FighterCommand<Forum, { modifier: number }> {
  return command({
    ...reacting,
    label,
    help,
    relevant: (actor) => resistanceTo(actor) === undefined,
    refusal: defenseRefusal,
    params: { modifier },
    play(referee, by, args) {
      const blow = blowOf(referee.fight, by);
      const request = traitRoll(prepared(referee.rules, by), reaction);
      const roll = referee.roll(by, label, { purpose: 'defense', terms: [modifierTerm(args.modifier)], ...request });
      referee.tell(roll.success ? `${reaction}s` : `${reaction}-fails`, { by });
      if (roll.success) reward(referee, by);
      answered(referee, roll.success ? blow : land(referee, blow, by, reaction), by);
    },
  });
}

export const reactionCommands = {
  take: command({
    ...reacting,
    label: msg('Take it'),
    help: msg('Takes the damage as it is, with no roll.'),
    params: {},
    play: (referee, by) => answered(referee, land(referee, blowOf(referee.fight, by), by, 'take'), by),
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
  resist: command({
    ...reacting,
    label: msg('Resist'),
    help: msg('Rolls a d100 under what the technique is resisted by. Success: no hit.'),
    relevant: (actor) => resistanceTo(actor) !== undefined,
    refusal: (actor) =>
      resistanceTo(actor) === undefined
        ? t('This attack cannot be resisted: take it, dodge or counter.')
        : reactionRefusal(actor.fight.rules, actor.by),
    params: { modifier },
    play(referee, by, args) {
      const { fight, rules } = referee;
      const blow = blowOf(fight, by);
      const [expression, terms] = [rules.parse(blow.harm.resistedBy ?? ''), [modifierTerm(args.modifier)]];
      const { success } = referee.roll(by, msg('Resist'), { expression, purpose: 'defense', terms });
      if (success) referee.tell('resists', { by });
      else referee.tell('defense-fails', { by, rules: ['failed-defense'] });
      answered(referee, success ? blow : land(referee, blow, by, rules.get('failed-defense')), by);
    },
  }),
};
