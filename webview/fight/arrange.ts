import type { Offer } from '../../src/engine/fight/command';
import type { FighterId } from '../../src/engine/fight/fight';

export interface Arrangement {
  /** Those who each have commands to choose from, when several do. The rows show one of them at a time. */
  readonly actors: readonly FighterId[];
  readonly actor: FighterId | undefined;
  /** What is refused comes last. */
  readonly rows: readonly Offer[];
  /** The one that most likely comes next. */
  readonly lead: Offer | undefined;
}

export function keyOf(offer: Offer): string {
  return JSON.stringify([offer.command, offer.variant]);
}

/** The number that an offer opens on, such as the rank of an action to raise. With none, last. */
function firstNumber({ fields: [field] }: Offer): number {
  const number = field?.type === 'choice' ? Number(field.value) : NaN;
  return Number.isNaN(number) ? Number.MAX_SAFE_INTEGER : number;
}

/** `wanted` is the fighter whose commands to show: the one awaited, unless the game master asked for another. */
export function arrange(all: readonly Offer[], ...wanted: (FighterId | undefined)[]): Arrangement {
  const offers = all.filter(({ aside }) => !aside);
  const commands = new Map<FighterId, Set<string>>();
  for (const { fighter, command } of offers) {
    if (fighter !== null) commands.set(fighter, (commands.get(fighter) ?? new Set<string>()).add(command.do));
  }
  const choosing = [...commands].filter(([, own]) => own.size > 1).map(([fighter]) => fighter);
  // One command put to everyone, such as raising initiative, is one screen with a row for each.
  const round = choosing.length === 0 && commands.size > 1;
  const known = wanted.find((fighter) => fighter !== undefined && commands.has(fighter));
  const actor = round ? undefined : (known ?? choosing[0]);
  const shown = offers.filter(({ fighter }) => fighter === null || fighter === actor || !choosing.includes(fighter));
  const ordered = round ? shown.toSorted((one, other) => firstNumber(one) - firstNumber(other)) : shown;
  const open = ordered.filter(({ refusal }) => refusal === undefined);
  const awaited = wanted.find((fighter) => open.some((offer) => offer.fighter === fighter)) ?? null;
  const actors = actor === undefined || choosing.includes(actor) ? choosing : [actor, ...choosing];
  const inOrder = actors.toSorted((one, other) => one - other);
  return {
    actors: inOrder.length > 1 ? inOrder : [],
    actor,
    rows: [
      ...all.filter(({ aside }) => aside),
      ...ordered.toSorted((one, other) => Number('refusal' in one) - Number('refusal' in other)),
    ],
    lead: open.find(({ fighter }) => fighter === awaited) ?? open[0],
  };
}

/** With this many techniques, a row for each would push the other commands out of sight. */
const MANY_TECHNIQUES = 3;

/** The commands never scroll. With more rows than this, one is shown at a time. */
const MOST_ROWS = 6;
const MOST_ROWS_IN_A_CROWD = 4;
const FIELDS_ON_A_LINE = 3;

/** An offer as it is drawn. Several may share one row, which shows the one chosen among `siblings`. */
export interface Row {
  readonly offer: Offer;
  readonly siblings?: readonly Offer[];
}

export function techniqueOf({ command: { technique } }: Offer): string | undefined {
  return typeof technique === 'string' ? technique : undefined;
}

function fieldsInSight({ fields }: Offer): number {
  return fields.filter(({ advanced }) => !advanced).length;
}

/** Whether one fighter's usual commands leave a crowd too little of a panel of the usual size. */
export function areTall(offers: readonly Offer[], fighter: FighterId | undefined): boolean {
  const forms = offers.filter((offer) => offer.fighter === fighter && offer.tier === 'main' && offer.fields.length > 0);
  const rows = foldTechniques(forms, []);
  return rows.length > MOST_ROWS_IN_A_CROWD || rows.some(({ offer }) => fieldsInSight(offer) > FIELDS_ON_A_LINE);
}

/** In a small panel, it takes several lines. */
function wraps({ offer }: Row): boolean {
  return Boolean(offer.description) || fieldsInSight(offer) > 1;
}

function sharedRow(siblings: readonly Offer[], chosen: readonly string[]): Row | [] {
  const open = siblings.filter(({ refusal }) => refusal === undefined);
  const [picked] = chosen.flatMap((key) => open.filter((sibling) => keyOf(sibling) === key));
  const offer = picked ?? open[0] ?? siblings[0];
  return offer ? { offer, siblings } : [];
}

function foldTechniques(offers: readonly Offer[], chosen: readonly string[]): Row[] {
  return offers.flatMap((offer): Row | [] => {
    const siblings = offers.filter(
      (other) => other.fighter === offer.fighter && other.command.do === offer.command.do && techniqueOf(other),
    );
    if (siblings.length < MANY_TECHNIQUES || !siblings.includes(offer)) return { offer };
    return offer === siblings[0] ? sharedRow(siblings, chosen) : [];
  });
}

/**
 * A fighter's many techniques share a row. If that still leaves too many rows, they all do. `chosen` holds the keys of
 * the offers that the game master picked, the latest first.
 */
export function foldRows(offers: readonly Offer[], chosen: readonly string[], isCramped = false): Row[] {
  const rows = foldTechniques(offers, chosen);
  const most = offers.every(({ tier }) => tier === 'gm') ? 1 : MOST_ROWS;
  const isTooTall = rows.length > most || (isCramped && rows.filter(wraps).length > 1);
  return isTooTall ? [sharedRow(offers, chosen)].flat() : rows;
}
