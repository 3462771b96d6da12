import type { Campaign } from '../../campaign/campaign';
import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { scenarioOf, type Scenario } from '../../engine/simulation/scenario';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { keyOf } from '../view/lookup';
import type { EncounterOption } from './view';

export interface ListedEncounter extends EncounterOption {
  readonly sheet: Sheet;
  readonly campaign: Campaign;
}

/** Every encounter of the open campaigns. */
export function encountersIn(library: Library): ListedEncounter[] {
  const campaigns = library.campaigns();
  return campaigns.flatMap((campaign) =>
    campaign.sheets('encounter').map((sheet) => {
      const name = sheet.name ?? sheet.file.path.slice(campaign.root.length + 1);
      const label = campaigns.length > 1 ? `${name} · ${campaign.title}` : name;
      return { value: keyOf(sheet), label, sheet, campaign };
    }),
  );
}

/**
 * What has become of an encounter. Its name finds it when its file is renamed or another is written above it, and its
 * place finds it while its name is being changed.
 */
export function successorOf(
  { value, sheet, campaign }: ListedEncounter,
  among: readonly ListedEncounter[],
): ListedEncounter | undefined {
  const namesakes = among.filter(
    (other) =>
      other.campaign === campaign && other.sheet.name !== undefined && sameName(other.sheet.name, sheet.name ?? ''),
  );
  const inPlace = among.find((other) => other.value === value);
  if (inPlace && namesakes.includes(inPlace)) return inPlace;
  return namesakes[0] ?? (inPlace?.sheet.file.sheets.length === sheet.file.sheets.length ? inPlace : undefined);
}

export function problemOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return error instanceof Refusal ? message : t('Paravent met a fault of its own: {message}', { message });
}

/** The encounter as its sheets read now. Throws a `Refusal` that names the first fault of a broken one. */
export function scenarioFor({ sheet, campaign }: ListedEncounter): Scenario {
  const encounter = campaign.encounter(sheet);
  if (encounter) return scenarioOf(encounter);
  const faults = campaign
    .problems(sheet)
    .slice(0, 1)
    .map(({ file, finding }) => {
      const place = `${file.path.split('/').at(-1) ?? ''}:${file.positionAt(finding.range.start).line}`;
      return `${place}: ${finding.message}`;
    });
  throw new Refusal([t('This encounter cannot be simulated until its sheets are mended.'), ...faults].join(' '));
}

/** The limit is left out: a result says which one it had. */
export function isSameFight(one: Scenario, other: Scenario | undefined): boolean {
  return JSON.stringify({ ...one, limit: undefined }) === JSON.stringify({ ...other, limit: undefined });
}
