// Whom a command is about: one fighter or, for some of the game master's, a list, a side, a group or some copies.
import { nearest, sameName } from '../../text/names';
import { withSuggestion } from '../../text/suggest';
import { t } from '../../text/translate';
import type { Game } from '../game';
import { Refusal } from '../refusal';
import { absence, fighterNamed, outcomeOf, presentOrExpected, type Fight, type Fighter } from './fight';
import { readText } from './param';

type Written = Readonly<Record<string, unknown>> & { readonly do: string };

/** The lists of characters that `paravent.yaml` names. */
export type Groups = Readonly<Record<string, readonly string[]>>;

/** Throws a `Refusal` unless `key` names one of `asked`, or one of them is understood. */
export function subjectOf<G extends Game>(
  fight: Fight<G>,
  command: Written,
  key: string,
  asked: readonly Fighter<G>[],
): Fighter<G> {
  const given = command[key];
  if (given === undefined && asked.length > 1) {
    const awaited = key === 'by' ? fight.rules.system.fight.waitingFor(fight) : undefined;
    if (awaited && asked.includes(awaited)) return awaited;
    throw new Refusal(t('Give “{key}”: one of {values}.', { key, values: asked.map(({ name }) => name).join(', ') }));
  }
  const fighter = given === undefined ? asked[0] : fighterNamed(fight, readText(given, key));
  if (fighter && asked.includes(fighter)) return fighter;
  // A command that outlives the fight for some, such as a technique that revives, is over for the others.
  if (outcomeOf(fight) && !fighter?.out) throw new Refusal(t('The fight is over.'));
  if (!fighter) throw notNow(fight, command);
  const absent = absence(fighter);
  if (absent !== undefined) throw new Refusal(absent);
  const prompt = fight.rules.system.fight.prompt(fight);
  throw new Refusal(t('{name} cannot “{command}” now. {prompt}', { name: fighter.name, command: command.do, prompt }));
}

export function notNow<G extends Game>(fight: Fight<G>, command: Written): Refusal {
  return new Refusal(
    t('This is not the moment for “{command}”. {prompt}', {
      command: command.do,
      prompt: fight.rules.system.fight.prompt(fight),
    }),
  );
}

/** The fighters that a side, a group or the name of some copies stands for. `undefined` for any other name. */
export function fightersCalled<G extends Game>(
  fighters: readonly Fighter<G>[],
  name: string,
  groups: Groups = {},
): Fighter<G>[] | undefined {
  const side = fighters.filter((fighter) => sameName(fighter.side, name));
  if (side.length > 0) return side;
  const [, members] = Object.entries(groups).find(([group]) => sameName(group, name)) ?? [];
  if (members) return fighters.filter(({ character }) => members.some((one) => sameName(one, character.sheet.name)));
  const copies = fighters.filter(({ baseName }) => sameName(baseName, name));
  return copies.length > 0 ? copies : undefined;
}

function unknownName(fighters: readonly Pick<Fighter, 'name' | 'side'>[], name: string, groups: Groups): Refusal {
  const names = [...fighters.flatMap((fighter) => [fighter.name, fighter.side]), ...Object.keys(groups)];
  return new Refusal(withSuggestion(t('Nobody in this fight is called “{name}”.', { name }), nearest(name, names)));
}

/**
 * Each fighter that `key` names, once. A fighter's own name wins over a side's or a group's. Those stand for their
 * members among `asked`, less the fallen if `standingOnly`.
 */
export function subjectsOf<G extends Game>(
  fight: Fight<G>,
  command: Written,
  key: string,
  asked: readonly Fighter<G>[],
  { groups = {}, standingOnly = false }: { readonly groups?: Groups; readonly standingOnly?: boolean },
): Fighter<G>[] {
  const everyone = presentOrExpected(fight);
  const named = (given: unknown): Fighter<G>[] => {
    const name = given === undefined ? undefined : readText(given, key);
    if (name === undefined || everyone.some((fighter) => sameName(fighter.name, name)))
      return [subjectOf(fight, { ...command, [key]: name }, key, asked)];
    const members = fightersCalled(everyone, name, groups);
    if (!members) throw unknownName(everyone, name, groups);
    const able = members.filter((member) => asked.includes(member) && !(standingOnly && member.out));
    if (able.length > 0) return able;
    throw new Refusal(t('“{name}” stands for nobody who is in the fight now.', { name }));
  };
  const given: unknown[] = [command[key]].flat();
  return [...new Set((given.length > 0 ? given : [undefined]).flatMap(named))];
}
