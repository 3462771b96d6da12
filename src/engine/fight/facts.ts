import { msg } from '../../text/translate';

/** What the log can tell in every game. Saved fights hold these codes: never remove or rename one. */
export const COMMON_FACTS = {
  joins: msg('{by} joins the fight for {side}.'),
  removed: msg('{target} leaves the fight.'),
  out: msg('{target} is out of the fight.'),
  back: msg('{target} is back in the fight.'),
  won: msg('The fight is over. Winner: {side}.'),
  drawn: msg('The fight is over. Nobody is left standing.'),
  'effect-starts': msg('{target} is now under {effect}.'),
  'effect-ends': msg('{effect} ends for {target}.'),
  note: msg('Note: {text}'),
  'gauge-set': msg('The game master sets {gauge} for {target}.'),
  damaged: msg('{target} takes {amount} damage.'),
  healed: msg('{target} recovers {amount}.'),
  reordered: msg('{target} moves to place {place} in the order.'),
  hidden: msg('{target} is hidden from the players.'),
  revealed: msg('{target} appears.'),
  'changes-taken': msg('{target} takes in the changes to its sheet.'),
  'house-rules-taken': msg('The fight takes in the changes to the house rules.'),
} as const;

export type CommonFact = keyof typeof COMMON_FACTS;
