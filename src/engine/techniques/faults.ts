import { t } from '../../text/translate';
import { effectFaults, unusedKeys } from '../effects/faults';
import type { Game } from '../game';
import { unlessRefused } from '../refusal';
import type { Ruleset } from '../ruleset';
import type { Fault } from '../sheet/inspect';
import { useOf, type Use } from './use';

type KeysByUse = Readonly<Partial<Record<Use, readonly string[]>>>;

const AGAINST_A_TARGET = ['damage', 'ignores-armor', 'resisted-by'];
const FOR_AN_ALLY = ['heals', 'revives'];

const UNUSED: Required<KeysByUse> = {
  attack: [...FOR_AN_ALLY, 'protects'],
  boost: [...FOR_AN_ALLY, 'protects', 'targets', 'resisted-by'],
  defense: [...FOR_AN_ALLY, 'targets', 'resisted-by'],
  support: [...AGAINST_A_TARGET, 'protects'],
  passive: [...AGAINST_A_TARGET, ...FOR_AN_ALLY, 'protects', 'targets', 'cost', 'uses'],
};

/** A roll that does not parse is reported as any other is. */
function resistanceFaults<G extends Game>(rules: Ruleset<G>, { 'resisted-by': roll }: G['technique']): Fault[] {
  const { difficulty = null, aim } = (roll === undefined ? undefined : unlessRefused(() => rules.parse(roll))) ?? {};
  if (difficulty === null && !aim) return [];
  const message =
    difficulty === null || !/vs|contre/i.test(roll ?? '')
      ? t('This roll answers the attack, and takes no difficulty of its own. Remove the comparison.')
      : t('This roll answers the attack, and takes no difficulty of its own. Remove “vs {difficulty}”.', {
          difficulty,
        });
  return [{ code: 'game-rule', path: ['resisted-by'], message }];
}

/** The keys of a technique that do nothing with its `use`. `unused` lists those among the game's own keys. */
export function techniqueFaults<G extends Game>(
  rules: Ruleset<G>,
  technique: G['technique'],
  unused: KeysByUse = {},
): Fault[] {
  const use = useOf(rules, technique);
  const why = t('A technique whose “use” is “{use}” does not read it.', { use: technique.use ?? use });
  const { heals, damage, effect } = technique;
  return [
    ...unusedKeys(technique, [...UNUSED[use], ...(unused[use] ?? [])], [], why),
    ...(use === 'support' && heals === undefined
      ? unusedKeys(technique, ['revives'], [], t('Add “heals”: it is the life that brings a fighter back.'))
      : []),
    ...(use === 'defense' && damage === undefined
      ? unusedKeys(technique, ['ignores-armor'], [], t('This defense deals no damage.'))
      : []),
    ...resistanceFaults(rules, technique),
    ...effectFaults(rules, effect, ['effect'], use === 'passive'),
  ];
}
