import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import { baseName } from '../../campaign/paths';
import type { Sheet } from '../../campaign/sheet';
import type { Entrant } from '../../engine/fight/enlist';
import { language, translate, t, type Label, type Message } from '../../text/translate';
import { keyOf, nameOf, problemsOf, type ProblemView } from './lookup';

/** `system` and `started` are empty for a file that cannot be read. */
export interface FightListing {
  readonly uri: string;
  readonly root: string;
  readonly title: string;
  readonly system: string;
  /** Absent for a file that cannot be read. */
  readonly game?: { readonly title: Label; readonly turnHeading: Message };
  /** An ISO date. */
  readonly started: string;
  readonly turn: number;
  readonly over: boolean;
  /** Why it cannot be opened. */
  readonly problem?: string;
}

export interface EncounterView {
  readonly key: string;
  readonly name: string;
  readonly summary: string;
  readonly description?: string;
  readonly problems: readonly ProblemView[];
}

/** The ways into a fight. */
export interface LobbyView {
  /** That of the current campaign. */
  readonly description?: string;
  readonly characters: readonly { readonly key: string; readonly name: string; readonly isPlayers: boolean }[];
  /** Each with the keys of its members. */
  readonly groups: readonly { readonly name: string; readonly members: readonly string[] }[];
  readonly encounters: readonly EncounterView[];
  readonly saved: readonly (Pick<FightListing, 'uri' | 'title' | 'over' | 'problem'> & { readonly summary: string })[];
}

/** A longer list helps nobody. The others start from their lens or the side bar. */
const MOST_LISTED = 200;

/** `Aethys vs Morvax, Garde ×3`. */
export function describeSides(entrants: readonly Entrant[]): string {
  const sides = [...new Set(entrants.map(({ side }) => side))].map((side) =>
    entrants
      .filter((entrant) => entrant.side === side)
      .map(({ name, character, count = 1 }) => (name ?? character.sheet.name) + (count > 1 ? ` ×${count}` : ''))
      .join(', '),
  );
  return sides.length === 0 ? '' : sides.reduce((one, other) => t('{one} vs {other}', { one, other }));
}

export function describeSaved({ game, started, turn, over }: FightListing): string {
  const date = new Date(started);
  const parts = [
    over ? t('Over') : game && turn > 0 ? translate(game.turnHeading, { turn }) : undefined,
    game && translate(game.title),
    Number.isNaN(date.getTime())
      ? undefined
      : date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return parts.filter((part) => part !== undefined).join(' · ');
}

function encounterView(library: Library, sheet: Sheet): EncounterView {
  const entrants = library.campaignOf(sheet.file.path)?.encounter(sheet)?.entrants ?? [];
  const { description } = sheet.data;
  return {
    key: keyOf(sheet),
    name: nameOf(sheet),
    summary: describeSides(entrants),
    ...(typeof description === 'string' && { description }),
    problems: problemsOf(library, sheet),
  };
}

function hasTwin(fight: FightListing, saved: readonly FightListing[]): boolean {
  return saved.some((other) => other !== fight && other.title === fight.title && other.started === fight.started);
}

/** The characters are those of `current`, whose encounters come first. */
export function lobbyView(library: Library, current: Campaign | undefined, saved: readonly FightListing[]): LobbyView {
  const campaigns = new Set([...(current ? [current] : []), ...library.campaigns()]);
  const encounters = [...campaigns].flatMap((campaign) => campaign.sheets('encounter'));
  return {
    description: current?.settings.description,
    characters: (current?.sheets('character') ?? []).slice(0, MOST_LISTED).map((sheet) => ({
      key: keyOf(sheet),
      name: nameOf(sheet),
      isPlayers: current?.draft(sheet)?.sheet.player !== undefined,
    })),
    groups: Object.keys(current?.settings.groups ?? {}).map((name) => ({
      name,
      members: current?.rollersNamed(name).map(keyOf) ?? [],
    })),
    encounters: encounters.slice(0, MOST_LISTED).map((sheet) => encounterView(library, sheet)),
    saved: saved.map((fight) => ({
      uri: fight.uri,
      title: fight.title,
      over: fight.over,
      problem: fight.problem,
      // A copied file differs by its name alone.
      summary: hasTwin(fight, saved) ? `${describeSaved(fight)} · ${baseName(fight.uri)}` : describeSaved(fight),
    })),
  };
}
