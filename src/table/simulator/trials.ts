// Balance tries each setting by writing it in a copy of the campaign. So it plays just what its button would write.
import type { Campaign } from '../../campaign/campaign';
import { changeLine, type ChangedLine, type LineChange } from '../../campaign/line-edits';
import { editBetween, type TextEdit } from '../../campaign/ranges';
import type { Sheet } from '../../campaign/sheet';
import { SourceFile } from '../../campaign/source-file';
import { yamlValue } from '../../campaign/yaml-edits';
import { unlessRefused } from '../../engine/refusal';
import type { Trial, Turn, Trials } from '../../engine/simulation/balance';

function changeOf({ entrant, knob: { path, isPercentage }, value }: Turn): LineChange {
  return { entrant, path, value: isPercentage ? `${value}%` : value };
}

/** The encounter alone and in full, for a file that no edit can change, as when a YAML anchor shares the line. */
function writtenOut({ file, data }: Sheet): Sheet | undefined {
  const content = { text: JSON.stringify(data), encoding: 'utf8' } as const;
  return new SourceFile(file.path, file.kind, content, file.defaultSystem, file.inclusion, file.games).sheets[0];
}

function scriptFails(campaign: Campaign, { file, range }: Sheet): boolean {
  return campaign
    .findings(file)
    .some(
      ({ code, severity, range: { start } }) =>
        code === 'refused-step' && severity === 'error' && range.start <= start && start <= range.end,
    );
}

function changed(campaign: Campaign, sheet: Sheet, turn: Turn, written = sheet): ChangedLine {
  const encounter = campaign.encounter(sheet);
  if (!encounter) throw new RangeError(`${sheet.file.path} is broken.`);
  return changeLine(written, encounter, changeOf(turn));
}

/** The edit that writes a setting in the encounter's file. Throws a `Refusal` if the file cannot take it. */
export function settingEdit(campaign: Campaign, sheet: Sheet, turn: Turn): TextEdit {
  return editBetween(sheet.file.text, changed(campaign, sheet, turn).file.text);
}

/** For an encounter that can be played. Later changes to the campaign do not reach the trials. */
export function trialsOf(live: Campaign, sheet: Sheet): Trials {
  const campaign = live.edited([]);
  const failsAlready = scriptFails(live, sheet);
  const trialOn = (written: Sheet | undefined, turn: Turn): Trial | undefined => {
    const change = written && unlessRefused(() => changed(campaign, sheet, turn, written));
    if (!change) return undefined;
    const { file } = sheet;
    const copy = campaign.edited([{ file, edits: [editBetween(file.text, change.file.text)] }]);
    const after = copy.files().find(({ path }) => path === file.path)?.sheets[written.index];
    const encounter = after && copy.encounter(after);
    if (!encounter) return undefined;
    const breaksScript = !failsAlready && scriptFails(copy, after);
    return { entrants: encounter.entrants, lines: change.lines.map(yamlValue), breaksScript };
  };
  return (turn) => trialOn(sheet, turn) ?? trialOn(writtenOut(sheet), turn);
}
