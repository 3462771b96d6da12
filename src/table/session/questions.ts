import type { Campaign } from '../../campaign/campaign';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { encountersIn } from '../simulator/encounters';
import { describeSaved } from '../view/lobby';
import { encountersAmong, nameOf } from '../view/lookup';
import type { Fights } from './fights';
import type { Prompts, SessionHost } from './host';

/** Asks only when there are several. */
export async function askSheet(prompts: Prompts, sheets: readonly Sheet[], prompt: string): Promise<Sheet | undefined> {
  if (sheets.length <= 1) return sheets[0];
  const options = sheets.map((sheet) => ({ value: sheet, label: nameOf(sheet) }));
  return (await prompts.choose({ prompt, options }))?.value;
}

/** The campaign of the active file, else the only one, else the one that the user picks. */
export async function askCampaign({ library, editor, prompts }: SessionHost): Promise<Campaign | undefined> {
  const all = library.campaigns().filter((campaign) => campaign.sheets('character').length > 0);
  if (all.length === 0) throw new Refusal(t('No open campaign has a character.'));
  const active = editor.activeFile();
  const obvious = (active && library.campaignOf(active.path)) ?? (all.length === 1 ? all[0] : undefined);
  if (obvious) return obvious;
  const options = all.map((campaign) => ({ value: campaign, label: campaign.title }));
  return (await prompts.choose({ prompt: t('Which campaign?'), options }))?.value;
}

/** Gives the path of a saved fight. */
export async function askSavedFight(prompts: Prompts, fights: Fights): Promise<string | undefined> {
  const saved = await fights.list();
  if (saved.length === 0) throw new Refusal(t('No fight has been saved yet. Each one is, from the moment it starts.'));
  const options = saved.map((fight) => ({
    value: fight.uri,
    label: fight.title,
    description: describeSaved(fight),
    detail: fight.problem,
  }));
  return (await prompts.choose({ prompt: t('Which fight goes on the table?'), options }))?.value;
}

/** The encounter to simulate: one of these sheets if they hold any, else any of the open campaigns'. */
export async function askEncounter(
  host: SessionHost,
  sheets: readonly Sheet[],
  name?: string,
): Promise<Sheet | undefined> {
  const pointed = encountersAmong(sheets, name);
  const options = encountersIn(host.library)
    .filter(({ sheet }) => pointed.length === 0 || pointed.includes(sheet))
    .map(({ sheet, label }) => ({ value: sheet, label }));
  if (options.length === 0)
    throw new Refusal(t('There is no encounter to simulate. Write one in a *.encounter.yaml file.'));
  if (options.length === 1) return options[0]?.value;
  return (await host.prompts.choose({ prompt: t('Which encounter should be simulated?'), options }))?.value;
}
