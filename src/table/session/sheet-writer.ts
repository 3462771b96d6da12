import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { t } from '../../text/translate';
import { appliedAfter, planAfterFight, sheetOfFighter } from '../apply/after-fight';
import { editsOf, type Plan, type SheetChange } from '../apply/plan';
import { planRest } from '../apply/rest';
import type { Campaign } from '../../campaign/campaign';
import { planFightAward } from '../party/experience';
import { campaignAt } from '../view/lookup';
import type { SessionHost } from './host';
import type { OpenFight } from './open-fight';
import type { SheetEdits } from './sheet-edits';

/** The part of a session that writes sheets. */
interface Writer {
  readonly host: SessionHost;
  readonly sheetEdits: SheetEdits;
}

/** Shows what `plan` would change, then writes what the user keeps ticked, as one edit. Gives what was written. */
export async function previewAndWrite(
  writer: Writer,
  title: string,
  plan: () => Plan,
): Promise<readonly SheetChange[]> {
  const { host, sheetEdits } = writer;
  await host.settled();
  const shown = plan();
  if (shown.changes.length === 0) {
    const reasons = shown.omissions.map(({ name, reason }) => t('{label}: {result}', { label: name, result: reason }));
    void host.prompts.notify('info', [t('There is nothing to write to the sheets.'), ...reasons].join(' '));
    return [];
  }
  const chosen = await host.prompts.chooseChanges(title, shown);
  if (chosen.length === 0) return [];

  const outcome = await host.editor.write(editsOf(chosen));
  // A sheet was edited while the preview was open: show what would now be written.
  if (outcome === 'stale') return previewAndWrite(writer, title, plan);
  if (outcome === 'declined') return [];
  sheetEdits.overtake();
  const names = [...new Set(chosen.map(({ name }) => name))].join(', ');
  const news = host.editor.hasNoUndo
    ? t('Sheets updated: {names}.', { names })
    : t('Sheets updated: {names}. Undo in any of them takes it back.', { names });
  void host.prompts.notify('info', news);
  return chosen;
}

export async function applyToSheets(writer: Writer, fight: OpenFight): Promise<void> {
  if (fight.isReplay) throw new Refusal(t('This fight is only a replay, so it changes no sheet.'));
  const { journal, file } = fight;
  let planned = journal.fight;
  const written = await previewAndWrite(writer, t('Apply to sheets'), () => {
    // The fight can move on while the preview is open.
    planned = journal.fight;
    return planAfterFight(campaignAt(writer.host.library, fight.root), journal, file.applied);
  });
  if (written.length === 0) return;
  file.applied = appliedAfter(planned, written, file.applied);
  await fight.save();
}

/** Offers as many points to each player character of the fight. One who has had them is listed, but not ticked. */
export async function awardExperience(writer: Writer, fight: OpenFight, points: number): Promise<void> {
  if (fight.isReplay) throw new Refusal(t('This fight is only a replay, so it changes no sheet.'));
  const { library } = writer.host;
  const awarded = (): readonly string[] => fight.file.marks.awarded ?? [];
  const written = await previewAndWrite(writer, t('Give experience'), () =>
    planFightAward(library, campaignAt(library, fight.root), fight.journal.fight, points, awarded()),
  );
  if (written.length > 0) fight.mark({ awarded: [...new Set([...awarded(), ...written.map(({ name }) => name)])] });
}

/** Rests every character of the campaign, unless `sheets` says which. It is asked again if a sheet changes meanwhile. */
export async function fullRest(
  writer: Writer,
  campaign: Campaign,
  sheets = (): readonly Sheet[] => campaign.sheets('character'),
): Promise<void> {
  await previewAndWrite(writer, t('Full rest'), () => planRest(campaign, sheets()));
}

export function restFighters(writer: Writer, { root, journal }: OpenFight): Promise<void> {
  const campaign = campaignAt(writer.host.library, root);
  return fullRest(writer, campaign, () => [
    ...new Set(journal.fight.fighters.flatMap((fighter) => sheetOfFighter(campaign, fighter) ?? [])),
  ]);
}
