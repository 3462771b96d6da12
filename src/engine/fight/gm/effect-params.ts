import { sameName } from '../../../text/names';
import { msg, t, translate, type Message } from '../../../text/translate';
import { DEEDS, type Deed } from '../../effects/effect';
import type { Game } from '../../game';
import { Refusal } from '../../refusal';
import type { Actor } from '../command';
import { readText, type Param, type Referent } from '../param';
import { paramsFor } from '../params';

const MOST_CHANGE = 1_000_000;

const DEED_LABELS: Readonly<Record<Deed, Message>> = {
  act: msg('Acting'),
  attack: msg('Attacking'),
  defend: msg('Defending'),
  technique: msg('Techniques'),
  move: msg('Moving'),
};

function entriesOf(given: unknown, key: string): [string, unknown][] {
  if (typeof given === 'object' && given !== null && !Array.isArray(given)) return Object.entries(given);
  return readText(given, key)
    .split(/[,;]/)
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [, name = '', change] = /^(.*?)[\s:]*([+−–-]?\s*\d+)$/.exec(part.trim()) ?? [];
      return [name, Number(change?.replace(/[−–]/, '-').replace(/\s/g, ''))];
    });
}

/** Names, each with a change. A script gives a map, and the panel a text such as `Force +2, Agilité -1`. */
export function changesParam<G extends Game>(
  label: Message,
  refersTo: Referent,
): Param<Actor<G>, Record<string, number> | null> {
  return {
    refersTo,
    field: paramsFor<G, Actor<G>>().optionalText({ label, advanced: true }).field,
    read(given, _actor, key) {
      const changes = entriesOf(given ?? '', key).map(([name, change]) => {
        if (name !== '' && typeof change === 'number' && Number.isInteger(change) && Math.abs(change) <= MOST_CHANGE)
          return [name, change + 0] as const;
        throw new Refusal(t('“{key}” takes names, each with a whole number, as in “Force +2”.', { key }));
      });
      return changes.length > 0 ? Object.fromEntries(changes) : null;
    },
  };
}

export function deedsParam<G extends Game>(): Param<Actor<G>, Deed[] | null> {
  return {
    field: (_actor, key) => ({
      key,
      label: t('Prevents'),
      advanced: true,
      type: 'choices',
      optional: true,
      value: [],
      options: DEEDS.map((value) => ({ value, label: translate(DEED_LABELS[value]) })),
    }),
    read(given, _actor, key) {
      const deeds = [given ?? []].flat().map((word) => {
        const deed = DEEDS.find((known) => sameName(known, readText(word, key)));
        if (deed) return deed;
        throw new Refusal(t('Give “{key}”: one of {values}.', { key, values: DEEDS.join(', ') }));
      });
      return deeds.length > 0 ? [...new Set(deeds)] : null;
    },
  };
}
