import { fighterAt, type Fight } from '../../engine/fight/fight';
import { narrate, type Line } from '../../engine/fight/narrate';
import { t, translate } from '../../text/translate';
import { boardView, type FighterCard } from '../view/board';
import { gaugeFigure, gaugeViews } from '../view/vitals';
import type { Projection } from '../viewer/projection';
import { defaultsNote, marked } from './defaults';
import { excerpt, type Excerpt, type FightPart } from './excerpt';
import { paragraph, type Block, type Page, type PageSection, type Row, type Span } from './page';
import { recapPage } from './recap';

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

/** A fighter's card in words. */
function rowOf(fight: Fight, { id, name, out, details, state }: FighterCard): Row {
  const fighter = fighterAt(fight, id);
  const { side } = fighter;
  if (!details) return { name, value: state?.label ?? '', note: side };
  const parts = [
    ...(out ? [t('out of the fight')] : []),
    ...gaugeViews(fight.rules, fighter).flatMap((view) => {
      const { label, kind, value } = view;
      if (kind !== 'wounds' && kind !== 'item') return `${label} ${gaugeFigure(view, '/')}`;
      return value > 0 ? `${label} ${value}` : [];
    }),
    ...details.changedTraits.map(({ name, written = 0, value }) => `${name} ${written} → ${value}`),
    ...details.effects.map((effect) => (effect.terms ? `${effect.name} (${effect.terms})` : effect.name)),
  ];
  return { name, value: parts.join(', '), note: side };
}

/** Who is left and what the fight waits for, which is what the next post on a forum answers. */
function situationOf(seen: Projection): PageSection {
  const { fighters, prompt } = boardView(seen);
  const rows = fighters.map((card) => rowOf(seen.fight, card));
  const question = seen.ending ? [] : [paragraph(prompt, 'strong')];
  return { heading: t('Where things stand'), blocks: [{ kind: 'entries', rows }, ...question] };
}

/** It has the same lines, cards and prompt as the view of the same projection. */
export function fightPage(seen: Projection, part: FightPart | Excerpt): Page {
  if (part === 'recap') return recapPage(seen);
  const passages = excerpt(seen.log, part).map((events) => narrate(seen.fight, events));
  return {
    title: seen.title ?? t('Fight'),
    subtitle: part === 'fight' ? translate(seen.fight.rules.system.title) : undefined,
    layout: 'account',
    sections: [
      ...storyOf(passages),
      situationOf(seen),
      ...defaultsNote(passages.flat().flatMap(({ defaults }) => defaults)),
    ],
  };
}
