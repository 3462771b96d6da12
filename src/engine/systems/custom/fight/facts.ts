import { msg } from '../../../../text/translate';

export const FACTS = {
  'initiative-set': msg('The game master sets the initiative of {target} to {value}.'),
  attacks: msg('{by} attacks {target} ({weapon}).'),
  misses: msg('The attack misses {target}.'),
  threatens: msg('The attack succeeds, for {damage} damage. {target} may answer.'),
  'threatens-unhurt': msg('The attack succeeds. {target} may answer.'),
  stops: msg('{by} stops the attack.'),
  'strikes-back': msg('{by} strikes back at {target} ({technique}).'),
  hurt: msg('{target} takes {damage} damage.'),
  touched: msg('The attack reaches {target}.'),
  'attack-dropped': msg('The attack of {by} on {target} comes to nothing.'),
  passes: msg('{by} ends the turn.'),
  'no-action': msg('{by} has no action in this turn.'),
} as const;
