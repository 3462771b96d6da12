import { word } from '../../../text/translate';
import type { Term } from '../../dice/check';
import type { Character } from '../../game';
import type { Ruleset } from '../../ruleset';
import { traitKey } from '../../sheet/traits';
import type { Scion } from './game';
import { remembered } from './remember';

const SUCCESSES = [0, 1, 2, 4, 7, 11, 16, 22, 29, 37, 46];
export const MOST_EPIC_DOTS = SUCCESSES.length - 1;

const LABELS = new Map([
  ['strength', word('Epic Strength')],
  ['dexterity', word('Epic Dexterity')],
  ['stamina', word('Epic Stamina')],
  ['charisma', word('Epic Charisma')],
  ['manipulation', word('Epic Manipulation')],
  ['appearance', word('Epic Appearance')],
  ['perception', word('Epic Perception')],
  ['intelligence', word('Epic Intelligence')],
  ['wits', word('Epic Wits')],
]);
const OTHER_LABEL = word('Epic attribute');

/** A character's Epic attributes as the sheet names them, without the user's own keys. */
export function epicEntries({ sheet }: Character<Scion>): [name: string, dots: number][] {
  return Object.entries(sheet.epic ?? {}).filter(([name]) => !name.startsWith('x-'));
}

const dotsByKey = remembered(
  (rules, character) => new Map(epicEntries(character).map(([name, dots]) => [traitKey(rules.system, name), dots])),
);

export function epicDots(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): number {
  return Math.min(MOST_EPIC_DOTS, dotsByKey(rules, character).get(attribute) ?? 0);
}

/** The successes that an Epic attribute adds: 0 for a character who lacks it. */
export function epicTerm(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): Term {
  const value = SUCCESSES[epicDots(rules, character, attribute)] ?? 0;
  const term: Term = { label: LABELS.get(attribute) ?? OTHER_LABEL, value, unit: 'result', trait: attribute };
  return rules.get('epic-needs-success') ? { ...term, ifScored: true } : term;
}

export function isEpic(term: Term): term is Term & { readonly trait: string } {
  return term.unit === 'result' && term.trait !== undefined;
}
