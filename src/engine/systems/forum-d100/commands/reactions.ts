import { msg, type Message } from '../../../../text/translate';
import { prepared } from '../../../effects/active';
import type { CommandRule } from '../../../fight/command';
import type { Fight, Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm, traitRoll } from '../../../sheet/sheet-roll';
import { answered, land, threatened } from '../fight/blow';
import { command, type Blow, type Forum } from '../game';
import { modifier } from './params';

const DODGE_BONUS = 10;

/** The last opponent may fall to a blow that an ally has yet to answer. */
const reacting = { who: threatened, afterFight: true } as const;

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
    ...reacting,
    label,
    help,
    params: { modifier },
    play(referee, by, args) {
      const blow = blowOf(referee.fight);
      const request = traitRoll(prepared(referee.rules, by), reaction);
      if (referee.roll(by, label, { purpose: 'defense', terms: [modifierTerm(args.modifier)], ...request }).success) {
        referee.tell(`${reaction}s`, { by });
        reward(referee, by);
      } else {
        referee.tell(`${reaction}-fails`, { by });
        land(referee, blow, by, reaction);
      }
      answered(referee, blow, by);
    },
  });
}

export const reactionCommands = {
  take: command({
    ...reacting,
    label: msg('Take it'),
    help: msg('Takes the damage as it is, with no roll.'),
    params: {},
    play(referee, by) {
      const blow = blowOf(referee.fight);
      land(referee, blow, by, 'take');
      answered(referee, blow, by);
    },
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
