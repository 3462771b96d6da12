import type { Character } from '../../engine/game';
import type { Ruleset } from '../../engine/ruleset';
import { characterState } from '../../engine/sheet/meters';
import type { Box } from '../../engine/system';
import { t } from '../../text/translate';
import type { Prose } from '../view/prose';
import type { SheetTrait } from '../view/ratings';
import { drawSheet, type DrawnSheet, type SheetLine } from '../view/sheet';
import { gaugeFigure } from '../view/vitals';
import { withoutSecrets } from '../viewer/sheets';
import { defaultsNote, marked } from './defaults';
import { paragraph, type Block, type Page, type Picture, type Row, type RowsKind, type PageSection } from './page';

function listed(heading: string, kind: RowsKind, rows: readonly Row[]): PageSection[] {
  return rows.length === 0 ? [] : [{ heading, blocks: [{ kind, rows }] }];
}

function entries(heading: string, lines: readonly SheetLine[]): PageSection[] {
  return listed(
    heading,
    'entries',
    lines.map(({ name, text, description, kind, level }) => ({
      name,
      value: text,
      note: description?.trim(),
      kind,
      level,
    })),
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

function inColumns(width: PageSection['width'], sections: readonly PageSection[]): PageSection[] {
  return sections.map((section) => ({ ...section, width }));
}

function traitRow({ rolling }: DrawnSheet, { name, value, written, dots, extra, headline }: SheetTrait): Row {
  return {
    name,
    value: rolling.percentages ? t('{chance}%', { chance: value }) : String(value),
    note: written === undefined ? undefined : t('{value} on the sheet', { value: written }),
    ...(!headline && { dots, extra }),
  };
}

function traitRows(sheet: DrawnSheet, kind: SheetTrait['kind']): Row[] {
  return sheet.traits.filter((trait) => trait.kind === kind && !trait.headline).map((trait) => traitRow(sheet, trait));
}

function factsOf(sheet: DrawnSheet): Row[] {
  const { player, xp, traits } = sheet;
  return [
    ...(player === undefined ? [] : [{ name: t('Player'), value: player }]),
    ...(xp === undefined ? [] : [{ name: t('Experience'), value: String(xp) }]),
    ...traits.filter(({ headline }) => headline).map((trait) => traitRow(sheet, trait)),
  ];
}

/** Items have their own section, with their count. So have the gauges that are ratings. */
function gaugesOf({ gauges, rated }: DrawnSheet): PageSection[] {
  const [own, ratings]: [Row[], Row[]] = [[], []];
  for (const view of gauges.filter(({ kind }) => kind !== 'item')) {
    const rating = rated?.lines.find(({ gauge }) => gauge === view.key);
    (rating ? ratings : own).push({ name: view.label, value: gaugeFigure(view), dots: rating?.dots });
  }
  return [...listed(t('Gauges'), 'gauges', own), ...listed(rated?.title ?? '', 'gauges', ratings)];
}

/**
 * The sheet as the panel draws it, and without what is secret unless it is for the game master. Throws a `Refusal` when
 * a house rule cannot be computed for this character.
 */
export function sheetPage(rules: Ruleset, character: Character, secrets = false, picture?: Picture): Page {
  const state = characterState(rules, character);
  const sheet = drawSheet(rules, secrets ? state : withoutSecrets(state));
  const derived = sheet.derived.map(({ label, value, how, defaults }) => ({
    name: marked(label, defaults),
    value,
    note: how,
  }));
  const conditions = sheet.effects.map(({ name, terms, description }) => ({ name, text: terms, description }));
  const rolls = sheet.rolls.map(({ name, expression }) => ({ name, text: expression }));
  const details = sheet.details.map(({ name, parts }) => ({ name, text: parts.join(', ') }));
  return {
    title: sheet.name,
    subtitle: sheet.game,
    portrait: { initials: sheet.portrait.initials, picture },
    facts: factsOf(sheet),
    layout: 'sheet',
    sections: [
      ...(sheet.description.trim() === '' ? [] : [{ blocks: [paragraph(sheet.description.trim())] }]),
      ...listed(t('Attributes'), rules.system.dots ? 'figures' : 'tiles', traitRows(sheet, 'attribute')),
      ...listed(t('Skills'), 'figures', traitRows(sheet, 'skill')),
      ...inColumns('third', [
        ...gaugesOf(sheet),
        ...healthOf(sheet.track),
        ...listed(t('Other traits'), 'figures', traitRows(sheet, 'other')),
        ...entries(t('Conditions'), conditions),
      ]),
      ...inColumns('half', [
        ...sheet.sections.flatMap(({ title, lines }) => entries(title, lines)),
        ...entries(t('Techniques'), sheet.techniques),
        ...entries(t('Rolls'), rolls),
        ...entries(t('Details'), details),
      ]),
      ...listed(t('Derived values'), 'figures', derived),
      ...defaultsNote(sheet.derived.flatMap(({ defaults }) => defaults)),
      ...notesOf(t('Notes'), sheet.notes),
      ...notesOf(t('Secrets'), sheet.secrets),
    ],
  };
}
