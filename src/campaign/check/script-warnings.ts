import type { FactEvent } from '../../engine/fight/events';
import type { Fight, Fighter } from '../../engine/fight/fight';
import { narrate } from '../../engine/fight/narrate';
import type { PlayedScript } from '../../engine/fight/script';
import { nearest, normalizeName, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { allFields, fieldAt, type WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { yamlText } from '../yaml/quote';

/** There is no fix, since the step lists the dice of the roll as it is. A named roll has its own finding. */
function plainDiceFindings(fight: Fight, roll: WrittenValue | undefined, facts: readonly FactEvent[]): Finding[] {
  if (!roll || !/d\d/i.test(roll.text ?? '')) return [];
  const told = facts.filter(({ fact }) => fact === 'plain-dice');
  return narrate(fight, told).map(({ text }) => finding('plain-dice', roll.range, text));
}

function newSideFindings(field: WrittenValue | undefined, sides: readonly string[]): Finding[] {
  const side = field?.text;
  if (!field || side === undefined || sides.some((known) => sameName(known, side))) return [];
  const meant = nearest(side, sides);
  if (meant === undefined) return [];
  const message = t('“{side}” makes a new side. Did you mean “{meant}”? If not, write “new-side” in place of “side”.', {
    side: brief(side),
    meant: brief(meant),
  });
  return [
    finding('doubtful-value', field.range, message, changeTo(brief(meant), replace(field.range, yamlText(meant)))),
  ];
}

/** Whether a fighter's own name, such as “Loup 2”, reads as that of a copy in the same fight. */
function passesForCopy({ name, copy }: Fighter, fighters: readonly Fighter[]): boolean {
  const [, base] = /^(.+) \d+$/.exec(normalizeName(name)) ?? [];
  return copy === null && fighters.some((other) => other.copy !== null && normalizeName(other.baseName) === base);
}

/** The first step that gives such a name, once its fighter is there. */
function copyLikeName(root: WrittenValue, start: Fight, { fight, steps }: PlayedScript): Finding[] {
  const joining = ({ id }: Fighter): number =>
    steps.findIndex(({ events }) => events.some((event) => event.type === 'joined' && event.fighter.id === id));
  return fight.fighters
    .filter((fighter) => passesForCopy(fighter, fight.fighters))
    .flatMap((fighter) => {
      const later = fieldAt(root, ['script'])?.children.slice(
        fighter.id < start.fighters.length ? 0 : joining(fighter) + 1,
      );
      const named = later?.flatMap((step) => allFields(step)).find(({ text }) => sameName(text ?? '', fighter.name));
      const message = t(
        '“{name}” is the character of that name here, and not a numbered copy. Give it another “name” to be clear.',
        {
          name: brief(fighter.name),
        },
      );
      return named ? finding('doubtful-value', named.range, message) : [];
    });
}

/** What a script plays as it is written, though something else was most likely meant. */
export function scriptWarnings(root: WrittenValue, start: Fight, played: PlayedScript): Finding[] {
  const { fight, steps } = played;
  const sides = new Set(start.fighters.map(({ side }) => side));
  const inSteps = steps.flatMap(({ index, events }) => {
    const argument = (key: string): WrittenValue | undefined => fieldAt(root, ['script', index, key]);
    const facts = events.filter((event) => event.type === 'fact');
    const joined = events.filter((event) => event.type === 'joined');
    const slips = joined.length > 0 ? newSideFindings(argument('side'), [...sides]) : [];
    for (const { fighter } of joined) sides.add(fighter.side);
    return [...slips, ...plainDiceFindings(fight, argument('roll'), facts)];
  });
  return [...inSteps, ...copyLikeName(root, start, played)];
}
