import type { Range } from '../../campaign/ranges';
import type { Role } from '../../campaign/read/usages';
import type { Sheet } from '../../campaign/sheet';
import { wordsOf } from '../../engine/formula/words';
import type { Ruleset } from '../../engine/ruleset';
import { counterIn, knownGauge } from '../../engine/sheet/gauge-names';
import { traitKey } from '../../engine/sheet/known-traits';
import { purposeNamed } from '../../engine/sheet/purposes';
import { normalizeName } from '../../text/names';
import type { CampaignFile } from '../campaign-file';
import { hasTrait, keyAmong } from './family';
import { declaration, mention, type Holder, type Mention } from './mention';
import { anyonesTrait } from './words';

/** Reads the names in the fields of effects, costs and formulas, in a sheet, in the settings or in a script. */
export class UsageReader {
  /** `owners` are the characters whose traits are meant. With none, they are anyone's. */
  constructor(
    private readonly campaignFile: CampaignFile,
    private readonly rules: Ruleset,
    private readonly owners: () => readonly Sheet[],
  ) {}

  /** `part` is where the name stands in a text that holds more. */
  read(role: Role, holder: Holder, part: Range = { start: 0, end: holder.text.length }): Mention[] {
    const { campaign, file } = this.campaignFile;
    const { system } = this.rules;
    const name = holder.text.slice(part.start, part.end);
    const key = normalizeName(name);
    switch (role) {
      case 'amount':
      case 'test':
        return this.inFormula(holder);
      case 'scope':
        return purposeNamed(name) ? [] : this.read('trait', holder);
      case 'skill':
      case 'trait': {
        const characters = this.owners();
        const trait = keyAmong(campaign, this.rules, characters, name);
        const own = characters.length > 0 ? ({ kind: 'trait', key: trait, characters } as const) : undefined;
        return [mention(file, own ?? anyonesTrait(campaign, this.rules, trait), holder, part)];
      }
      case 'gauge':
        return this.isCounter(name) ? [mention(file, { kind: 'counter', key }, holder, part)] : [];
      case 'counter':
        return [declaration(file, { kind: 'counter', key }, holder)];
      case 'condition': {
        const isListed = campaign.conditions.named(name) !== undefined || campaign.conditions.isFaulty(name);
        const found = {
          ...mention(file, { kind: 'condition', key }, holder, part),
          declares: file.kind === 'settings',
        };
        return isListed ? [found] : [];
      }
      case 'technique': {
        const sheet = campaign.find('technique', system.id, name);
        return sheet ? [mention(file, { kind: 'sheet', sheet }, holder, part)] : [];
      }
    }
  }

  /** A word is a trait before it is a counter, as the engine has it. */
  private inFormula(formula: Holder): Mention[] {
    return wordsOf(formula.text, this.rules.formulaVocabulary, false).flatMap(({ role, text, start, end }) => {
      if (role === 'variable') return [];
      const counter = counterIn(text);
      return role === 'open' && this.isCounter(counter) && !this.isTrait(text)
        ? this.read('gauge', formula, { start: end - counter.length, end })
        : this.read('trait', formula, { start, end });
    });
  }

  private isCounter(name: string): boolean {
    const { system } = this.rules;
    return (
      !knownGauge(system, name) && this.campaignFile.campaign.census('counters', system.id).has(normalizeName(name))
    );
  }

  private isTrait(name: string): boolean {
    const { campaign } = this.campaignFile;
    const { system } = this.rules;
    const [owners, key] = [this.owners(), traitKey(system, name)];
    if (owners.length === 0) return campaign.census('traits', system.id).has(key);
    return owners.some((sheet) => hasTrait(campaign, sheet, key));
  }
}
