import { word } from '../../text/translate';

/** What the log can tell in every game. Saved fights hold these codes: never remove or rename one. */
export const COMMON_FACTS = {
  joins: word('{by} joins the fight for {side}.'),
  removed: word('{target} leaves the fight.'),
  out: word('{target} is out of the fight.'),
  back: word('{target} is back in the fight.'),
  won: word('The fight is over. Winner: {side}.'),
  drawn: word('The fight is over. Nobody is left standing.'),
  'effect-starts': word('{target} is now under {effect}.'),
  'effect-ends': word('{effect} ends for {target}.'),
  note: word('Note: {text}'),
  'gauge-set': word('The game master sets {gauge} for {target}.'),
  damaged: word('{target} takes {amount} damage.'),
  healed: word('{target} recovers {amount}.'),
  reordered: word('{target} moves to place {place} in the order.'),
  hidden: word('{target} is hidden from the players.'),
  revealed: word('{target} appears.'),
  'changes-taken': word('{target} takes in the changes to its sheet.'),
  'house-rules-taken': word('The fight takes in the changes to the house rules.'),
} as const;

export type CommonFact = keyof typeof COMMON_FACTS;
