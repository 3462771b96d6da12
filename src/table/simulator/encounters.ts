import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { scenarioOf, type Scenario } from '../../engine/simulation/scenario';
import { t } from '../../text/translate';
import { keyOf } from '../view/lookup';
import type { EncounterOption } from './view';

export interface ListedEncounter extends EncounterOption {
  readonly sheet: Sheet;
}

/** Every encounter of the open campaigns. Each is known by its place, so that it stays chosen while it is renamed. */
export function encountersIn(library: Library): ListedEncounter[] {
  const campaigns = library.campaigns();
  return campaigns.flatMap((campaign) =>
    campaign.sheets('encounter').map((sheet) => {
      const name = sheet.name ?? sheet.file.path.slice(campaign.root.length + 1);
      const label = campaigns.length > 1 ? `${name} · ${campaign.title}` : name;
      return { value: keyOf(sheet), label, sheet };
    }),
  );
}

/** The encounter as its sheets read now. Throws a `Refusal` that names the first fault of a broken one. */
export function scenarioFor(library: Library, { sheet }: ListedEncounter): Scenario {
  const campaign = library.campaignOf(sheet.file.path);
  const encounter = campaign?.encounter(sheet);
  if (encounter) return scenarioOf(encounter);
  const faults = (campaign?.problems(sheet) ?? []).slice(0, 1).map(({ file, finding }) => {
    const place = `${file.path.split('/').at(-1) ?? ''}:${file.positionAt(finding.range.start).line}`;
    return `${place}: ${finding.message}`;
  });
  throw new Refusal([t('This encounter cannot be simulated until its sheets are mended.'), ...faults].join(' '));
}
