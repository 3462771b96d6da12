// Balance's answer in the panel: how it stands against the encounter as it reads now, and the edit that writes it.
import { baseName } from '../../campaign/paths';
import { Refusal } from '../../engine/refusal';
import { balance, variedBy, type Aim, type Balance, type Turn } from '../../engine/simulation/balance';
import { stageOf, type Scenario } from '../../engine/simulation/scenario';
import type { SimulationOptions } from '../../engine/simulation/simulate';
import { knobLabel, wordBalance } from '../../engine/simulation/wording';
import { t } from '../../text/translate';
import type { PlannedEdit } from '../session/sheet-edits';
import { labeled } from '../upkeep/edit';
import { isSameFight, type ListedEncounter } from './encounters';
import { settingEdit, trialsOf } from './trials';
import type { BalanceView } from './view';

export interface FoundSetting {
  readonly figures: Balance;
  readonly turn: Turn;
  /** The scenario before and after it is written. */
  readonly before: Scenario;
  readonly after: Scenario;
  /** It was found with a tactic or a limit that no file holds. */
  readonly leansOnPanel: boolean;
}

function leansOnPanel(scenario: Scenario): boolean {
  const [chosen, written] = [stageOf(scenario), stageOf({ ...scenario, tactics: [], limit: undefined })];
  return chosen.limit !== written.limit || chosen.tactics.some((tactic, id) => tactic !== written.tactics[id]);
}

export async function findSetting(
  { campaign, sheet }: ListedEncounter,
  before: Scenario,
  aim: Aim,
  options: SimulationOptions,
): Promise<FoundSetting> {
  const trials = trialsOf(campaign, sheet);
  const figures = await balance(before, aim, trials, options);
  const turn = { ...variedBy(before, aim), value: figures.nearest.value };
  const { entrants } = (figures.lines.length > 0 ? trials(turn) : undefined) ?? before;
  const after = { ...before, entrants };
  return { figures, turn, before, after, leansOnPanel: leansOnPanel(after) };
}

function summaryOf({ fighter, vary, current, nearest }: Balance): string {
  return labeled(fighter, `${knobLabel(vary)} ${current} → ${nearest.value}`);
}

export function settingView(found: FoundSetting, now: Scenario | undefined): BalanceView {
  const { figures, before, after } = found;
  const written = figures.lines.length > 0 && isSameFight(after, now);
  const caveat = t('This holds with the tactics and the limit chosen above, which are not written in the encounter.');
  return {
    figures,
    summary: [wordBalance(figures), ...(found.leansOnPanel ? [caveat] : [])].join(' '),
    stale: !written && !isSameFight(before, now),
    written,
    edit: summaryOf(figures),
  };
}

/** Throws a `Refusal` unless the edit gives the very encounter that was simulated, with no new error. */
export function planSetting(found: FoundSetting, { campaign, sheet }: ListedEncounter, now: Scenario): PlannedEdit {
  const { figures, turn, before, after } = found;
  const summary = summaryOf(figures);
  if (isSameFight(after, now)) return { summary, edits: new Map() };
  const trial = isSameFight(before, now) ? trialsOf(campaign, sheet)(turn) : undefined;
  if (!trial || trial.breaksScript) {
    const file = baseName(sheet.file.path);
    throw new Refusal(
      t(
        '{file}, its sheets or the tactics have changed since this setting was found, so nothing was written. Find it again.',
        { file },
      ),
    );
  }
  return { summary, edits: new Map([[sheet.file, [settingEdit(campaign, sheet, turn)]]]) };
}
