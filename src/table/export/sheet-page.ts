import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import type { TraitKind } from '../../engine/sheet/known-traits';
import { characterState } from '../../engine/sheet/meters';
import type { Box } from '../../engine/system';
import { t } from '../../text/translate';
import type { Prose } from '../view/prose';
import { drawSheet, type SheetLine } from '../view/sheet';
import { gaugeFigure } from '../view/vitals';
import { withoutSecrets } from '../viewer/sheets';
import { defaultsNote, marked } from './defaults';
import { paragraph, type Block, type Page, type Row, type PageSection } from './page';

function listed(heading: string, kind: 'figures' | 'gauges' | 'entries', rows: readonly Row[]): PageSection[] {
  return rows.length === 0 ? [] : [{ heading, blocks: [{ kind, rows }] }];
}

function entries(heading: string, lines: readonly SheetLine[]): PageSection[] {
  return listed(
    heading,
    'entries',
    lines.map(({ name, text, description }) => ({ name, value: text, note: description?.trim() })),
  );
}

function notesOf(heading: string, prose: Prose): PageSection[] {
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
    sheet.traits
      .filter((trait) => trait.kind === kind)
      .map(({ name, value, written }) => ({
        name,
        value: String(value),
        note: written === undefined ? undefined : t('{value} on the sheet', { value: written }),
      }));
  // Items have their own section, with their count.
  const gauges = sheet.gauges
    .filter(({ kind }) => kind !== 'item')
    .map((view) => ({ name: view.label, value: gaugeFigure(view) }));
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
        sheet.effects.map(({ name, terms, description }) => ({ name, text: terms, description })),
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
      ...notesOf(t('Notes'), sheet.notes),
      ...notesOf(t('Secrets'), sheet.secrets),
      ...defaultsNote(sheet.derived.flatMap(({ defaults }) => defaults)),
    ],
  };
}
