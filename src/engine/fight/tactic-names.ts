import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { msg, t, type Message } from '../../text/translate';
import { Refusal } from '../refusal';

/** What these functions need of a game. */
interface WithTactics {
  readonly fight: { readonly tactics: Readonly<Record<string, { readonly help: Message }>> };
}

const RANDOM = 'random';
const RANDOM_HELP = msg('Picks among the usual commands at random: a yardstick for the other tactics.');

/** A game's own tactics, its default first, then the one that every game has. */
export function tacticNames(system: WithTactics): string[] {
  return [...Object.keys(system.fight.tactics), RANDOM];
}

export function tacticHelp(system: WithTactics, name: string): Message {
  return system.fight.tactics[name]?.help ?? RANDOM_HELP;
}

/** The tactic's own spelling, or the default's for `null`. Throws a `Refusal` that says which ones there are. */
export function tacticNamed(system: WithTactics, name: string | null): string {
  const names = tacticNames(system);
  const found = names.find((known) => name === null || sameName(known, name));
  if (found !== undefined) return found;
  const advice = t('This game has: {names}.', { names: names.join(', ') });
  throw new Refusal(
    withSuggestion(t('There is no tactic “{name}”.', { name: name ?? '' }), nearest(name ?? '', names), advice),
  );
}
