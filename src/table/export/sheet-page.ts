import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { TraitKind } from '../../engine/sheet/known-traits';
import { characterState } from '../../engine/sheet/meters';
import type { Box } from '../../engine/system';
import { t } from '../../text/translate';
import type { Prose } from '../view/prose';
import { drawSheet } from '../view/sheet';
import { withoutSecrets } from '../viewer/sheets';
import { defaultsNote, marked } from './defaults';
import { paragraph, type Block, type Page, type Row, type PageSection } from './page';

function listed(heading: string, kind: 'figures' | 'gauges' | 'entries', rows: readonly Row[]): PageSection[] {
  return rows.length === 0 ? [] : [{ heading, blocks: [{ kind, rows }] }];
}

function entries(
  heading: string,
  lines: readonly { name: string; text: string; description?: string }[],
): PageSection[] {
  return listed(
    heading,
    'entries',
    lines.map(({ name, text, description }) => ({ name, value: text, note: description?.trim() })),
  );
}

function written(heading: string, prose: Prose): PageSection[] {
  return prose.length === 0 ? [] : [{ heading, blocks: [{ kind: 'prose', prose }] }];
}

function healthOf(track: readonly Box[]): PageSection[] {
  if (track.length === 0) return [];
  const boxes: Block = { kind: 'boxes', boxes: track.map(({ label, mark }) => ({ label, sign: mark?.sign ?? '' })) };
  const legend = new Set(track.flatMap(({ mark }) => (mark ? [`${mark.sign} ${mark.meaning}`] : [])));
  const key = legend.size === 0 ? [] : [paragraph([...legend].join(' · '), 'aside')];
  return [{ heading: t('Health'), blocks: [boxes, ...key] }];
}

/**
 * The sheet as the panel draws it, and without what is secret unless it is for the game master. Throws a `Refusal` when
 * a house rule cannot be computed for this character.
 */
export function sheetPage(rules: Ruleset, character: Character, secrets = false): Page {
  const state = characterState(rules, character);
  const sheet = drawSheet(rules, secrets ? state : withoutSecrets(state));
  const traits = (kind: TraitKind): Row[] =>
    sheet.traits.filter((trait) => trait.kind === kind).map(({ name, value }) => ({ name, value: String(value) }));
  const gauges = sheet.gauges.map(({ label, kind, value, max }) => ({
    name: label,
    value: kind === 'item' ? `× ${value}` : `${value} / ${max}`,
  }));
  const derived = sheet.derived.map(({ label, value, how, defaults }) => ({
    name: marked(label, defaults),
    value,
    note: how,
  }));
  return {
    title: sheet.name,
    subtitle: sheet.game,
    layout: 'sheet',
    sections: [
      ...(sheet.description.trim() === '' ? [] : [{ blocks: [paragraph(sheet.description.trim())] }]),
      ...entries(t('Details'), sheet.facts),
      ...listed(t('Gauges'), 'gauges', gauges),
      ...healthOf(sheet.track),
      ...entries(
        t('Conditions'),
        sheet.effects.map(({ name, terms }) => ({ name, text: terms })),
      ),
      ...listed(t('Traits'), 'figures', traits('other')),
      ...listed(t('Attributes'), 'figures', traits('attribute')),
      ...listed(t('Skills'), 'figures', traits('skill')),
      ...sheet.sections.flatMap(({ title, lines }) => entries(title, lines)),
      ...entries(t('Techniques'), sheet.techniques),
      ...listed(t('Derived values'), 'figures', derived),
      ...entries(
        t('Rolls'),
        sheet.rolls.map(({ name, expression }) => ({ name, text: expression })),
      ),
      ...written(t('Notes'), sheet.notes),
      ...written(t('Secrets'), sheet.secrets),
      ...defaultsNote(sheet.derived.flatMap(({ defaults }) => defaults)),
    ],
  };
}
