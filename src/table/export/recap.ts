// A whole fight in a few lines, whatever its length and its crowd.
import type { FactEvent } from '../../engine/fight/events';
import { present, type Fight, type Fighter } from '../../engine/fight/fight';
import { allTechniques } from '../../engine/sheet/meters';
import { groupBy } from '../../text/grouping';
import { t, translate } from '../../text/translate';
import { boardView, type FighterCard } from '../view/board';
import { hitsIn, type Hit } from '../view/brief';
import { listFighters } from '../view/fighter-names';
import { gaugeFigure } from '../view/vitals';
import type { Projection } from '../viewer/projection';
import { paragraph, type Page, type PageSection, type Row } from './page';

/** In words, for each of the two lists. With the rest of the page, a recap stays under 300. */
const ROOM = 105;
const LONGEST_SENTENCE = 20;

interface Dated {
  readonly turn: number;
  readonly fact: FactEvent;
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Names are the user's, and may be of any length. */
function shortened(text: string, most = LONGEST_SENTENCE): string {
  const words = wordsOf(text);
  return words.length > most ? `${words.slice(0, most).join(' ')}…` : text;
}

/** As many rows as there is room for. The marks of a list count as words too. */
function fitting(heading: string, rows: readonly Row[]): PageSection[] {
  let words = 0;
  const short = rows.map((row) => ({ ...row, value: shortened(row.value, 2 * LONGEST_SENTENCE) }));
  const kept = short.filter(
    ({ name, value, note = '' }) => (words += wordsOf(`- ${name} : ${value} - ${note}`).length) <= ROOM,
  );
  const more =
    rows.length > kept.length
      ? [paragraph(t('Lines left out: {count}.', { count: rows.length - kept.length }), 'aside')]
      : [];
  return kept.length === 0 ? [] : [{ heading, blocks: [{ kind: 'entries', rows: kept }, ...more] }];
}

function datedFacts({ log }: Projection): Dated[] {
  let turn = 0;
  return log.flatMap(({ events, step }) =>
    events.flatMap((event) => {
      if (event.type === 'turn') turn = event.turn;
      return event.type === 'fact' && step > 0 ? { turn: Math.max(1, turn), fact: event } : [];
    }),
  );
}

/** The turns in which someone came, left, fell or rose, or used a technique. */
function turningPoints(fight: Fight, dated: readonly Dated[]): Row[] {
  const { clock, inBrief } = fight.rules.system.fight;
  return Array.from(groupBy(dated, ({ turn }) => turn)).flatMap(([turn, told]) => {
    const facts = told.map(({ fact }) => fact);
    const who = (...codes: string[]): string =>
      listFighters(
        fight,
        facts.flatMap(({ fact, by, target }) => (codes.includes(fact) ? (target ?? by ?? []) : [])),
      );
    const techniques = facts.flatMap(({ fact, by, details }) => {
      const means = details?.[inBrief.attacks[fact] ?? 'item'];
      const user = fight.fighters[by ?? -1];
      const isTechnique = user && allTechniques(user.character).some(({ name }) => name === means);
      return isTechnique && typeof means === 'string' ? `${means} (${user.baseName})` : [];
    });
    const parts = [
      [t('Arrived'), who('joins')],
      [t('Techniques'), [...new Set(techniques)].join(', ')],
      [t('Out'), who('out', ...(inBrief.out ?? []))],
      [t('Back'), who('back', ...(inBrief.back ?? []))],
      [t('Left'), who('removed')],
    ].flatMap(([label = '', result]) => (result ? t('{label}: {result}', { label, result }) : []));
    return parts.length === 0 ? [] : { name: translate(clock.heading, { turn }), value: `${parts.join('. ')}.` };
  });
}

function stateOf({ out, details, state }: FighterCard): string {
  const [life] = details?.track.length === 0 ? details.gauges : [];
  if (out) return t('out of the fight');
  if (life) return `${life.label} ${gaugeFigure(life, '/')}`;
  return state?.label ?? t('standing');
}

/** A row for each fighter, or for all the copies of one. */
function fighterRows(fight: Fight, cards: readonly FighterCard[], hits: readonly Hit[]): Row[] {
  const alike = groupBy(present(fight), ({ side, baseName }: Fighter) => JSON.stringify([side, baseName]));
  return Array.from(alike.values(), (copies) => {
    const ids = copies.map(({ id }) => id);
    const card = cards.find(({ id }) => id === ids[0]);
    const standing = copies.filter(({ out }) => !out).length;
    const state =
      copies.length === 1 && card
        ? stateOf(card)
        : t('{standing} of {count} standing', { standing, count: copies.length });
    const damage = hits.reduce((sum, hit) => sum + (ids.includes(hit.by ?? -1) ? hit.damage : 0), 0);
    return {
      name: listFighters(fight, ids),
      value: damage > 0 ? t('{state}, dealt {damage}', { state, damage }) : state,
    };
  });
}

export function recapPage(seen: Projection): Page {
  const { fight, ending } = seen;
  const { fighters: cards, prompt } = boardView(seen);
  const dated = datedFacts(seen);
  const hits = hitsIn(
    fight,
    dated.map(({ fact }) => fact),
  );
  const [hardest] = hits
    .filter(({ by, damage }) => by !== undefined && damage > 0)
    .sort((one, other) => other.damage - one.damage);
  const sentences = [
    ending ? prompt : t('The fight goes on.'),
    `${t('{label}: {result}', { label: translate(fight.rules.system.fight.clock.unit), result: Math.min(fight.turn, (ending && dated.at(-1)?.turn) ?? fight.turn) })}.`,
    ...(hardest
      ? [
          t('Hardest blow: {by} on {target}, {damage} damage.', {
            by: listFighters(fight, [hardest.by]),
            target: listFighters(fight, [hardest.target]),
            damage: hardest.damage,
          }),
        ]
      : []),
  ];
  return {
    title: shortened(seen.title ?? t('Fight')),
    subtitle: t('Recap'),
    layout: 'account',
    sections: [
      { blocks: [paragraph(sentences.map((sentence) => shortened(sentence)).join(' '))] },
      ...fitting(t('What happened'), turningPoints(fight, dated)),
      ...fitting(t('Where things stand'), fighterRows(fight, cards, hits)),
    ],
  };
}
