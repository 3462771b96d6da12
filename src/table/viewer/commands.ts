// A player's commands: which they are offered, which they may send, and what the fight calls the fighters in them.
import type { Command, Offer } from '../../engine/fight/command';
import { commandNamed, playersOffers } from '../../engine/fight/decide';
import type { FightEvent } from '../../engine/fight/events';
import type { Field } from '../../engine/fight/fields';
import { fighterAt, owedAnswers, type Fight, type FighterId } from '../../engine/fight/fight';
import { secondChanceOffers } from '../../engine/fight/second-chance';
import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { hashOf } from '../../text/hash';
import { t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import type { Projection } from './projection';

/** Whether this fighter must answer an attack that the viewer's fight leaves out, since its author is hidden. */
export function facesUnseen({ fight, awaited, isAttackUnseen, owing }: Projection, id: FighterId): boolean {
  if (isAttackUnseen) return awaited?.id === id;
  return owing.includes(id) && !owedAnswers(fight).includes(id);
}

/** Only the true fight knows the answers to a hidden attacker. Any reason for a refusal could name it, so none is kept. */
function answersToUnseen(fight: Fight, seen: Projection, trueId: FighterId, id: FighterId): Offer[] {
  const { name, effects } = fighterAt(seen.fight, id);
  const fighters = fight.fighters.with(trueId, { ...fighterAt(fight, trueId), effects });
  const seenField = (field: Field): Field | [] => {
    if (!('options' in field)) return field;
    const options = field.options.flatMap((option) => {
      if (option.refusal !== undefined) return [];
      if (option.fighter === undefined) return option;
      const fighter = seen.fight.fighters[seen.ids.get(option.fighter) ?? -1];
      return fighter ? { value: fighter.name, label: fighter.name, fighter: fighter.id } : [];
    });
    const value = options.find((option) => [field.value].flat().includes(option.value))?.value;
    if (field.type === 'choices') return { ...field, options, value: value === undefined ? [] : [value] };
    return { ...field, options, value: value ?? (field.optional ? null : (options[0]?.value ?? null)) };
  };
  return playersOffers({ ...fight, fighters }, trueId)
    .filter(({ refusal }) => refusal === undefined)
    .map((offer) => ({
      ...offer,
      command: { ...offer.command, by: name },
      fighter: id,
      fields: offer.fields.flatMap(seenField),
    }));
}

/** A price is worked out from the opposing roll too, so there is none after a roll that the player did not see. */
function secondChances({ entries, lastRolls }: Journal, { fight, ids }: Projection, id: FighterId): Offer[] {
  const rolls = lastRolls.flatMap((event) => {
    const by = ids.get(event.by);
    return by === undefined || event.secret ? [] : { ...event, by };
  });
  if (rolls.length < lastRolls.length || entries.at(-1)?.secret) return [];
  return secondChanceOffers(fight, rolls).filter(({ fighter }) => fighter === id);
}

/** What the player of one fighter may play now. `trueId` must be that of a fighter whom they see. */
export function seenOffers(journal: Journal, seen: Projection, trueId: FighterId): Offer[] {
  const id = seen.ids.get(trueId) ?? -1;
  if (facesUnseen(seen, id)) return answersToUnseen(journal.fight, seen, trueId, id);
  return seen.isAttackUnseen ? [] : [...playersOffers(seen.fight, id), ...secondChances(journal, seen, id)];
}

function checkedValue(field: Field, value: unknown): unknown {
  if (value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0))
    return field.type === 'choices' && field.optional ? [] : field.value;
  if (!('options' in field)) return value;
  for (const given of [value].flat()) {
    const option = field.options.find((known) => known.value === given);
    if (!option) throw new Refusal(t('{label}: this is not one of the choices.', { label: field.label }));
    if (option.refusal !== undefined) throw new Refusal(option.refusal);
  }
  return value;
}

/**
 * The command with each of its fields filled in, since the rules' own default could be a hidden fighter. Throws a
 * `Refusal` unless it is one of `offers`, with no argument but theirs.
 */
export function admitted(offers: readonly Offer[], asked: Command): Command {
  const matching = offers.filter(({ command }) => Object.entries(command).every(([key, set]) => asked[key] === set));
  const [offer] = matching.sort((one, other) => Object.keys(other.command).length - Object.keys(one.command).length);
  if (!offer) throw new Refusal(t('This is not one of your commands just now.'));
  if (offer.refusal !== undefined) throw new Refusal(offer.refusal);
  const closed = Object.keys(asked).find(
    (key) => !Object.hasOwn(offer.command, key) && !offer.fields.some((field) => field.key === key),
  );
  if (closed !== undefined) throw new Refusal(t('“{key}” is for the game master to give.', { key: closed }));
  const values = offer.fields.map((field) => [field.key, checkedValue(field, asked[field.key])] as const);
  return { ...offer.command, ...Object.fromEntries(values.filter(([, value]) => value !== null && value !== '')) };
}

/** The keys of a command that name fighters. */
function fighterKeys({ rules }: Fight, command: Command): string[] {
  const referents = commandNamed(rules.system.fight, command.do)?.referents;
  return Object.keys(command).filter((key) => referents?.get(key)?.refersTo === 'fighter');
}

/** The players number copies as if the hidden ones did not exist, so “Garde 2” may be another one to the fight. */
export function inTrueNames(fight: Fight, seen: Projection, command: Command): Command {
  const names = new Map<unknown, string>();
  for (const [trueId, id] of seen.ids) {
    const { name, removed } = fighterAt(seen.fight, id);
    if (!removed) names.set(name, fighterAt(fight, trueId).name);
  }
  const renamed = fighterKeys(fight, command).map((key) => {
    const given = command[key];
    return [key, Array.isArray(given) ? given.map((name) => names.get(name)) : names.get(given)] as const;
  });
  return { ...command, ...Object.fromEntries(renamed) };
}

export function namesOpponent({ fight }: Projection, id: FighterId, command: Command): boolean {
  const { side } = fighterAt(fight, id);
  const names = fighterKeys(fight, command).flatMap((key) => command[key]);
  return fight.fighters.some((fighter) => fighter.side !== side && names.includes(fighter.name));
}

/**
 * Stands for the decision that a fighter is at, as its player sees it. Unlike the session's revision, it counts no
 * secret command and no other player's move, and it is the same after a restart.
 */
export function decisionMark(started: string, { log }: Projection, id: FighterId): number {
  const concerns = (event: FightEvent): boolean =>
    (event.type === 'roll' && event.by === id) || (event.type === 'fact' && (event.by === id || event.target === id));
  const own = log.filter(({ events }) => events.some(concerns));
  return hashOf(JSON.stringify([started, own.length, own.at(-1)?.events.filter(concerns)])) % LIMITS.number;
}
