import { msg, type Message } from '../../../../text/translate';
import type { CommandRule } from '../../../fight/command';
import { fighterAt, type Fight, type Fighter } from '../../../fight/fight';
import type { Referee } from '../../../fight/referee';
import { modifierTerm, traitRoll } from '../../../sheet/sheet-roll';
import { fallShort, land } from '../fight/blow';
import { command, type Blow, type Forum } from '../game';
import { modifier } from './params';

const DODGE_BONUS = 10;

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
