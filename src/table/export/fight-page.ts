import { outcomeOf, present, type Fight, type Fighter } from '../../engine/fight/fight';
import type { Line } from '../../engine/fight/narrate';
import { sameName } from '../../text/names';
import { spell, t } from '../../text/translate';
import type { Journal } from '../journal/journal';
import { logOf, type Audience } from '../journal/log';
import { vitalsOf } from '../view/vitals';
import { defaultsNote, marked } from './defaults';
import { excerpt, type Scope } from './excerpt';
import { paragraph, type Block, type Page, type Row, type Section, type Span } from './page';

export interface Account {
  readonly scope: Scope;
  readonly audience: Audience;
  /** When given, the gauges of the other sides are left out. */
  readonly side?: string;
}

function spansOf({ kind, text, breakdown, defaults }: Line): Span[] {
  const told: Span = { text: marked(text, defaults), style: kind === 'gauge' ? 'aside' : undefined };
  return breakdown === undefined ? [told] : [told, { text: breakdown, style: 'dice' }];
}

/** A section for each turn, and in it a paragraph for each command. */
function storyOf(passages: readonly (readonly Line[])[]): Section[] {
  let blocks: Block[] = [];
  const sections: Section[] = [{ blocks }];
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

function rowOf({ rules }: Fight, fighter: Fighter, withGauges: boolean): Row {
  const gauges = fighter.meters.flatMap(({ key, label, kind, max }) => {
    const value = fighter.gauges[key] ?? 0;
    if (kind === 'reserve') return [`${spell(label)} ${value}/${max}`];
    return value > 0 ? [`${spell(label)} ${value}`] : [];
  });
  const effects = vitalsOf(rules, fighter).effects.map(({ name, terms }) => (terms ? `${name} (${terms})` : name));
  const parts = [...(fighter.out ? [t('out of the fight')] : []), ...(withGauges ? gauges : []), ...effects];
  return { name: fighter.name, value: parts.join(', '), note: fighter.side };
}

/** Who is left and what the fight waits for, which is what the next post on a forum answers. */
function standingsOf(fight: Fight, audience: Audience, showsGauges: (fighter: Fighter) => boolean): Section {
  const everyone = present(fight);
  const shown = everyone.filter(({ hidden }) => audience === 'master' || !hidden);
  const rows = shown.map((fighter) => rowOf(fight, fighter, showsGauges(fighter)));
  // The prompt could name a hidden fighter.
  const waits = !outcomeOf(fight) && shown.length === everyone.length;
  const prompt = waits ? [paragraph(fight.rules.system.fight.prompt(fight), 'strong')] : [];
  return { heading: t('Where things stand'), blocks: [{ kind: 'entries', rows }, ...prompt] };
}

export function fightPage(journal: Journal, { scope, audience, side }: Account): Page {
  const { fight, opening } = journal;
  const showsGauges = (fighter: Fighter | undefined): boolean =>
    side === undefined || sameName(fighter?.side ?? '', side);
  const passages = excerpt(opening.rules, logOf(journal, audience), scope).map((lines) =>
    lines.filter(({ kind, about }) => kind !== 'gauge' || about.every((id) => showsGauges(fight.fighters[id]))),
  );
  return {
    title: opening.title,
    subtitle: scope === 'fight' ? spell(fight.rules.system.title) : undefined,
    layout: 'account',
    sections: [
      ...storyOf(passages),
      standingsOf(fight, audience, showsGauges),
      ...defaultsNote(passages.flat().flatMap(({ defaults }) => defaults)),
    ],
  };
}
