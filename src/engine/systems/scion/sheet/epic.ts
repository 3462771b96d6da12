import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import { remembered } from '../../../sheet/remember';
import type { Scion } from '../game';

const SUCCESSES = [0, 1, 2, 4, 7, 11, 16, 22, 29, 37, 46];
export const MOST_EPIC_DOTS = SUCCESSES.length - 1;

const LABELS = new Map([
  ['strength', msg('Epic Strength')],
  ['dexterity', msg('Epic Dexterity')],
  ['stamina', msg('Epic Stamina')],
  ['charisma', msg('Epic Charisma')],
  ['manipulation', msg('Epic Manipulation')],
  ['appearance', msg('Epic Appearance')],
  ['perception', msg('Epic Perception')],
  ['intelligence', msg('Epic Intelligence')],
  ['wits', msg('Epic Wits')],
]);
const OTHER_LABEL = msg('Epic attribute');
const NOT_EPIC: Term = { label: OTHER_LABEL, value: 0, unit: 'result' };

/** A character's Epic attributes as the sheet names them, without the user's own keys. */
export function epicEntries({ sheet }: Character<Scion>): [name: string, dots: number][] {
  return Object.entries(sheet.epic ?? {}).filter(([name]) => !name.startsWith('x-'));
}

const epicsOf = remembered((rules: Ruleset<Scion>, character) => {
  const needsSuccess = rules.get('epic-needs-success') && ({ ifScored: true } as const);
  const epics = new Map<string, { readonly dots: number; readonly term: Term }>();
  for (const [name, written] of epicEntries(character)) {
    const trait = rules.prepare(character).traitKey(name);
    const dots = Math.min(MOST_EPIC_DOTS, written);
    const label = LABELS.get(trait) ?? OTHER_LABEL;
    epics.set(trait, { dots, term: { label, value: SUCCESSES[dots] ?? 0, unit: 'result', trait, ...needsSuccess } });
  }
  return epics;
});

export function epicDots(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): number {
  return epicsOf(rules, character).get(attribute)?.dots ?? 0;
}

/** The successes that an Epic attribute adds: 0 for a character who lacks it. */
export function epicTerm(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): Term {
  return epicsOf(rules, character).get(attribute)?.term ?? NOT_EPIC;
}

export function isEpic(term: Term): term is Term & { readonly trait: string } {
  return term.unit === 'result' && term.trait !== undefined;
}
