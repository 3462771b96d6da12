import type { Campaign } from '../campaign/campaign';
import { isData, valueAt } from '../campaign/read/stand-ins';
import type { Usage } from '../campaign/read/usages';
import type { Sheet } from '../campaign/sheet';
import { carriedEffects, effectsOf, prepared } from '../engine/effects/active';
import { evaluate } from '../engine/formula/evaluate';
import { meanOf } from '../engine/odds/odds';
import { orRefused, unlessRefused } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { planAmount } from '../engine/sheet/amount';
import { stateScope } from '../engine/sheet/gauge-names';
import { characterState } from '../engine/sheet/meters';
import type { CharacterState } from '../engine/sheet/state';
import { decimal } from '../text/figures';
import { normalizeName } from '../text/names';
import { t } from '../text/translate';
import { playable } from './campaign-file';
import { paragraphs, plain } from './describe';
import { bearersOf, isAboutTarget } from './mentions/family';
import { hasSoundValues } from './trust';

// What a formula or a counter is worth to each character, as Markdown for a hover.

export const MOST_CHARACTERS = 8;

type Figure = (rules: Ruleset, state: CharacterState) => string | undefined;

function forEach(campaign: Campaign, characters: readonly Sheet[], figure: Figure): string {
  const lines = characters.slice(0, MOST_CHARACTERS).map((sheet) => {
    const found = hasSoundValues(campaign, sheet) ? playable(campaign, sheet) : undefined;
    const state = found && unlessRefused(() => characterState(found.rules, found.character));
    if (!found || !state) return undefined;
    const text = orRefused(
      () => figure(found.rules, state),
      (reason) => reason,
    );
    return text && `**${plain(text)}** · ${plain(found.character.sheet.name)}`;
  });
  return paragraphs(...lines);
}

function amountFigure(amount: string): Figure {
  return (rules, state) => {
    const mean = decimal(meanOf(planAmount(rules, state, amount)));
    return rules.formula(amount, 'rolled-formula').hasDice ? t('Average: {mean}', { mean }) : mean;
  };
}

function testFigure(when: string): Figure {
  return (rules, state) => {
    const isCarried = carriedEffects(rules, state).some((effect) => effect.when === when);
    // An effect that the character carries does not read its own changes.
    const holds = isCarried
      ? effectsOf(rules, state).some((effect) => effect.when === when)
      : evaluate(rules.formula(when, 'formula'), stateScope(prepared(rules, state), state, 'gauges')) !== 0;
    return holds ? t('True now') : t('False now');
  };
}

/** Nothing for a test on a target, who may be anyone. */
export function describeFormula(campaign: Campaign, sheet: Sheet, { role, path, text }: Usage): string {
  const effect = valueAt(sheet.data, path.slice(0, -1));
  const isOnUser = sheet.data.use === 'passive' || (isData(effect) && effect.on === 'self');
  if ((role !== 'amount' && role !== 'test') || (isAboutTarget(sheet, path) && !isOnUser)) return '';
  return forEach(campaign, bearersOf(campaign, sheet), role === 'test' ? testFigure(text) : amountFigure(text));
}

export function describeCounter(campaign: Campaign, key: string, host: Sheet | undefined): string {
  const hasIt = ({ counters }: Sheet['data']): boolean =>
    isData(counters) && Object.keys(counters).some((name) => normalizeName(name) === key);
  const holders = host?.kind === 'character' ? [host] : campaign.sheets('character').filter(({ data }) => hasIt(data));
  return forEach(campaign, holders, (_rules, { meters }) => {
    const spec = meters.find((meter) => meter.path[0] === 'counters' && normalizeName(meter.key) === key);
    return spec && `${spec.key} ${spec.kind === 'counter' ? spec.initial : `${spec.initial}/${spec.max}`}`;
  });
}
