import { fighterAt, outcomeOf, present, type Fight, type Fighter, type FighterId } from '../../engine/fight/fight';
import type { Line } from '../../engine/fight/narrate';
import { gauge } from '../../engine/sheet/state';
import { sameName } from '../../text/names';
import { translate, t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { logOf, type Audience } from '../journal/log';
import { discretion } from '../view/discretion';
import { vitalsOf } from '../view/vitals';
import { defaultsNote, marked } from './defaults';
import { excerpt, type FightPart } from './excerpt';
import { paragraph, type Block, type Page, type Row, type PageSection, type Span } from './page';

export interface Account {
  readonly scope: FightPart;
  readonly audience: Audience;
  /** When given, the gauges of the other sides are left out. */
  readonly side?: string;
}

function spansOf({ kind, text, breakdown, defaults }: Line): Span[] {
  const told: Span = { text: marked(text, defaults), style: kind === 'gauge' ? 'aside' : undefined };
  return breakdown === undefined ? [told] : [told, { text: breakdown, style: 'dice' }];
}

/** A section for each turn, and in it a paragraph for each command. */
function storyOf(passages: readonly (readonly Line[])[]): PageSection[] {
  let blocks: Block[] = [];
  const sections: PageSection[] = [{ blocks }];
  for (const passage of passages) {
    let lines: Span[][] = [];
    for (const line of passage) {
      if (line.kind === 'turn') {
        [blocks, lines] = [[], []];
        sections.push({ heading: line.text, blocks });
        continue;
      }
      if (lines.length === 0) blocks.push({ kind: 'paragraph', lines });
      lines.push(spansOf(line));
    }
  }
  return sections.filter((section) => section.blocks.length > 0);
}

/** What the reader of an account may know, beyond what the log already keeps from its audience. */
interface Reader {
  sees(fighter: Fighter): boolean;
  seesGauges(id: FighterId): boolean;
  /** False for a text that would give a hidden fighter away. */
  mayRead(text: string): boolean;
}

function readerOf(fight: Fight, { audience, side }: Account): Reader {
  return {
    sees: ({ hidden }) => audience === 'master' || !hidden,
    seesGauges: (id) => side === undefined || sameName(fighterAt(fight, id).side, side),
    mayRead: audience === 'master' ? () => true : discretion(fight),
  };
}

function rowOf({ rules }: Fight, fighter: Fighter, reader: Reader): Row {
  const gauges = fighter.meters.flatMap(({ key, label, kind, max }) => {
    const value = gauge(fighter, key);
    if (kind === 'reserve') return [`${translate(label)} ${value}/${max}`];
    return value > 0 ? [`${translate(label)} ${value}`] : [];
  });
  const effects = vitalsOf(rules, fighter).effects.map(({ name, terms }) => (terms ? `${name} (${terms})` : name));
  const parts = [
    ...(fighter.out ? [t('out of the fight')] : []),
    ...(reader.seesGauges(fighter.id) ? gauges : []),
    ...effects,
  ];
  return { name: fighter.name, value: parts.filter((part) => reader.mayRead(part)).join(', '), note: fighter.side };
}

/** Who is left and what the fight waits for, which is what the next post on a forum answers. */
function standingsOf(fight: Fight, reader: Reader): PageSection {
  const game = fight.rules.system.fight;
  const rows = present(fight).flatMap((fighter) => (reader.sees(fighter) ? rowOf(fight, fighter, reader) : []));
  const prompt = game.prompt(fight);
  const betrays = fight.fighters.some((fighter) => !reader.sees(fighter) && prompt.includes(fighter.name));
  const question = outcomeOf(fight) || betrays ? [] : [paragraph(prompt, 'strong')];
  return { heading: t('Where things stand'), blocks: [{ kind: 'entries', rows }, ...question] };
}

export function fightPage(journal: Journal, account: Account): Page {
  const { fight, opening } = journal;
  const reader = readerOf(fight, account);
  const isTold = ({ kind, about, text, breakdown = '' }: Line): boolean =>
    kind === 'turn' ||
    (reader.mayRead(`${text} ${breakdown}`) && (kind !== 'gauge' || about.every((id) => reader.seesGauges(id))));
  const log = logOf(journal, account.audience).map(({ entry, lines }) => ({ entry, lines: lines.filter(isTold) }));
  const passages = excerpt(opening.rules, log, account.scope);
  return {
    title: reader.mayRead(opening.title) ? opening.title : t('Fight'),
    subtitle: account.scope === 'fight' ? translate(fight.rules.system.title) : undefined,
    layout: 'account',
    sections: [
      ...storyOf(passages),
      standingsOf(fight, reader),
      ...defaultsNote(passages.flat().flatMap(({ defaults }) => defaults)),
    ],
  };
}
