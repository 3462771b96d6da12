import { t, translate, type Message } from '../../text/translate';
import { describeBreakdown, describeResult } from '../dice/breakdown';
import type { Roll } from '../dice/roll';
import type { Game } from '../game';
import { COMMON_FACTS, type FactEvent, type FightEvent } from './events';
import type { Fight, FighterId } from './fight';

/** One line of the log, translated, as plain text. */
export interface Line {
  readonly kind: 'turn' | 'fact' | 'roll' | 'gauge' | 'warning';
  readonly text: string;
  /** Each die and each term of a roll. */
  readonly breakdown?: string;
  readonly roll?: Roll;
  /** The house rules behind it that are Paravent's defaults, and not the game's rules. */
  readonly defaults: readonly string[];
  readonly secret?: boolean;
}

function nameOf<G extends Game>(fight: Fight<G>, id: FighterId | undefined): string {
  return id === undefined ? '' : (fight.fighters[id]?.name ?? '?');
}

function factLine<G extends Game>(
  fight: Fight<G>,
  { fact, by, target, details = {}, defaults = [], secret }: FactEvent,
): Line {
  const catalogs: readonly Readonly<Record<string, Message>>[] = [fight.rules.system.fight.facts, COMMON_FACTS];
  const sentence = catalogs.find((facts) => Object.hasOwn(facts, fact))?.[fact] ?? fact;
  const spelled = Object.entries(details).map(
    ([key, value]) => [key, typeof value === 'number' ? value : translate(value)] as const,
  );
  const text = translate(sentence, {
    ...Object.fromEntries(spelled),
    by: nameOf(fight, by),
    target: nameOf(fight, target),
  });
  return { kind: fact === 'plain-dice' ? 'warning' : 'fact', text, defaults, secret };
}

function lineOf<G extends Game>(fight: Fight<G>, event: FightEvent<G>): Line | undefined {
  switch (event.type) {
    case 'fact':
      return factLine(fight, event);
    case 'roll': {
      const { by, label, roll, defaults = [], secret } = event;
      const text = t('{by}, {label}: {result}', {
        by: nameOf(fight, by),
        label: translate(label),
        result: describeResult(roll),
      });
      // The players may be told a result with no dice and no terms.
      const breakdown = roll.thrown.length + roll.terms.length > 0 ? describeBreakdown(roll) : undefined;
      return { kind: 'roll', text, breakdown, roll, defaults, secret };
    }
    case 'gauge': {
      const { fighter, gauge, from, to, secret } = event;
      const label = translate(fight.fighters[fighter]?.meters.find(({ key }) => key === gauge)?.label ?? gauge);
      const text = t('{by}, {label}: {result}', { by: nameOf(fight, fighter), label, result: `${from} → ${to}` });
      return { kind: 'gauge', text, defaults: [], secret };
    }
    case 'turn':
      return {
        kind: 'turn',
        text: translate(fight.rules.system.fight.clock.heading, { turn: event.turn }),
        defaults: [],
      };
    default:
      return undefined;
  }
}

/** Whether the log has a line for this event. */
export function isTold({ type }: FightEvent): boolean {
  return type === 'fact' || type === 'roll' || type === 'gauge' || type === 'turn';
}

/** The log of some events. `fight` is any state after them, and gives the fighters their names. */
export function narrate<G extends Game>(fight: Fight<G>, events: readonly FightEvent<G>[]): Line[] {
  return events.flatMap((event) => lineOf(fight, event) ?? []);
}
