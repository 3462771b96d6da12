import { msg } from '../../../../text/translate';
import type { Term } from '../../../dice/check';
import type { Character } from '../../../game';
import type { Ruleset } from '../../../ruleset';
import type { PreparedCharacter } from '../../../sheet/prepared';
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
const NOT_EPIC: Epic = { dots: 0, term: { label: OTHER_LABEL, value: 0, unit: 'result' } };

/** A character's Epic attributes as the sheet names them, without the user's own keys. */
export function epicEntries({ sheet }: Character<Scion>): [name: string, dots: number][] {
  return Object.entries(sheet.epic ?? {}).filter(([name]) => !name.startsWith('x-'));
}

interface Epic {
  readonly dots: number;
  /** The successes that it adds. */
  readonly term: Term;
}

/** By the key of the attribute. One that the character lacks has no dots, and adds 0. */
export type Epics = (attribute: string) => Epic;

export function epicsOf(hero: PreparedCharacter<Scion>): Epics {
  const needsSuccess = hero.rules.get('epic-needs-success') && ({ ifScored: true } as const);
  const epics = new Map<string, Epic>();
  for (const [name, written] of epicEntries(hero.character)) {
    const trait = hero.traitKey(name);
    const dots = Math.min(MOST_EPIC_DOTS, written);
    const label = LABELS.get(trait) ?? OTHER_LABEL;
    epics.set(trait, { dots, term: { label, value: SUCCESSES[dots] ?? 0, unit: 'result', trait, ...needsSuccess } });
  }
  return (attribute) => epics.get(attribute) ?? NOT_EPIC;
}

/** No effect changes Epic dots, so the sheet as it is written gives them. */
export function epicDots(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): number {
  return rules.prepare(character).profile.epics(attribute).dots;
}

export function epicTerm(rules: Ruleset<Scion>, character: Character<Scion>, attribute: string): Term {
  return rules.prepare(character).profile.epics(attribute).term;
}

/** The Epic successes that go with the attributes among `terms`, each once. */
export function epicTermsFor(rules: Ruleset<Scion>, character: Character<Scion>, terms: readonly Term[]): Term[] {
  const epics: Term[] = [];
  for (const { trait, value } of terms) {
    if (trait === undefined || value < 0) continue;
    const epic = epicTerm(rules, character, trait);
    if (epic.value > 0 && !epics.includes(epic)) epics.push(epic);
  }
  return epics;
}

export function isEpic(term: Term): term is Term & { readonly trait: string } {
  return term.unit === 'result' && term.trait !== undefined;
}
