import type { VNode } from 'preact';
import { t } from '../../src/text/translate';
import { Chip, Labeled, NumberInput } from '../controls';
import { difficultyOf, type DrawnSheetProps } from './choice';

/** The boosts of which a roll takes one at most. */
function BoostGroup({ group, drawn, choice, onChoose }: DrawnSheetProps & { readonly group: string }): VNode {
  const members = drawn.rolling.boosts.filter((boost) => boost.group === group);
  const toggle = (picked: string): void => {
    const points = members.map(({ gauge }) => [gauge, Number(gauge === picked && !choice.boosts[gauge])] as const);
    onChoose({ ...choice, boosts: { ...choice.boosts, ...Object.fromEntries(points) } });
  };
  return (
    <span class="row" role="group" aria-label={group}>
      <span class="label">{group}</span>
      {members.map(({ gauge, label, max }) => (
        <Chip
          key={gauge}
          pressed={Boolean(choice.boosts[gauge])}
          refusal={max === 0 && !choice.boosts[gauge] ? t('None is left.') : undefined}
          onClick={() => toggle(gauge)}
        >
          {label}
        </Chip>
      ))}
    </span>
  );
}

/** The difficulty, the modifier and the points put into one roll. */
export function RollSettings({ drawn, choice, onChoose, brief }: DrawnSheetProps & { readonly brief: boolean }): VNode {
  const { difficulties, percentages, boosts, isRuled } = drawn.rolling;
  const difficulty = difficultyOf(drawn, choice);
  // An emptied box means no difficulty for traits, and its own for a roll that comes with one.
  const setDifficulty = (value: number | null): void =>
    onChoose({ ...choice, difficulty: value ?? (choice.traits.length > 0 ? null : undefined) });
  return (
    <div class="row">
      {difficulties.length > 0 && !isRuled && (
        <span class="labeled">
          <Labeled label={t('Difficulty')}>
            <NumberInput value={difficulty ?? null} placeholder="—" onChange={setDifficulty} />
          </Labeled>
          {!brief &&
            difficulties.map((usual) => (
              <Chip
                key={usual}
                pressed={usual === difficulty}
                onClick={() => setDifficulty(usual === difficulty ? null : usual)}
              >
                {usual}
              </Chip>
            ))}
        </span>
      )}
      {!isRuled && (
        <Labeled label={t('Modifier')}>
          <NumberInput
            label={t('Modifier')}
            percent={percentages}
            value={choice.modifier}
            placeholder="0"
            onChange={(modifier) => onChoose({ ...choice, modifier })}
          />
        </Labeled>
      )}
      {boosts
        .filter(({ group }) => group === undefined)
        .map(({ gauge, label, max }) => (
          <Labeled key={gauge} label={label}>
            <NumberInput
              label={label}
              value={choice.boosts[gauge] || null}
              placeholder="0"
              min={0}
              max={max}
              onChange={(points) => onChoose({ ...choice, boosts: { ...choice.boosts, [gauge]: points ?? 0 } })}
            />
            <span class="label">≤ {max}</span>
          </Labeled>
        ))}
      {[...new Set(boosts.flatMap(({ group }) => group ?? []))].map((group) => (
        <BoostGroup key={group} group={group} drawn={drawn} choice={choice} onChoose={onChoose} />
      ))}
    </div>
  );
}
