import { startFight } from '../../engine/fight/decide';
import type { Entrant } from '../../engine/fight/enlist';
import type { Fighter } from '../../engine/fight/fight';
import { fightersCalled, type Groups } from '../../engine/fight/subjects';
import { firstFew } from '../../engine/first-few';
import type { Ruleset } from '../../engine/ruleset';
import { nearest, sameName } from '../../text/names';
import { t } from '../../text/translate';
import { fieldAt, type WrittenValue } from '../fields';
import { brief, changeTo, finding, type Finding } from '../findings';
import { replace } from '../ranges';
import { yamlText } from '../yaml/quote';

function unknownName({ text = '', range }: WrittenValue, fighters: readonly Fighter[], groups: Groups): Finding {
  const names = [...new Set([...fighters.map(({ side }) => side), ...fighters.map(({ baseName }) => baseName)])];
  const meant = nearest(text, [...names, ...Object.keys(groups).filter((group) => !sameName(group, text))]);
  const message = t('No side or fighter of this encounter is called “{name}”. Choose one of {names}.', {
    name: brief(text),
    names: brief(names.join(', ')),
  });
  const fix = meant === undefined ? undefined : changeTo(meant, replace(range, yamlText(meant)));
  return finding('unknown-reference', range, message, fix);
}

/** Marks the entrants that an encounter's `auto` names. Copies have no name until the fight starts, so it starts one. */
export function checkAutomatic(
  root: WrittenValue,
  rules: Ruleset,
  entrants: readonly Entrant[],
  groups: Groups,
): { entrants: readonly Entrant[]; findings: Finding[] } {
  const written = fieldAt(root, ['auto'])?.children ?? [];
  const start = written.length > 0 ? startFight(rules, entrants) : undefined;
  if (!start || start.refusal) return { entrants, findings: [] };
  const { fighters } = start.fight;
  const named = ({ text = '' }: WrittenValue): readonly Fighter[] => {
    const one = fighters.find(({ name }) => sameName(name, text));
    return one ? [one] : (fightersCalled(fighters, text, groups) ?? []);
  };
  const automatic = new Set(written.flatMap(named).map(({ id }) => id));
  let id = 0;
  return {
    entrants: entrants.map((entrant) => {
      const { count = 1 } = entrant;
      const copies = [...Array(count).keys()].filter(() => automatic.has(id++));
      return copies.length === 0 ? entrant : { ...entrant, auto: copies.length === count || copies };
    }),
    findings: firstFew(written, (field) => (named(field).length > 0 ? [] : [unknownName(field, fighters, groups)])),
  };
}
