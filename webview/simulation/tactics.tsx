import type { VNode } from 'preact';
import type { TacticChoice } from '../../src/engine/simulation/scenario';
import type { Lineup } from '../../src/table/simulator/view';
import { t } from '../../src/text/translate';
import { Labeled, Select } from '../controls';
import { SideName } from './side';

export interface TacticsProps {
  readonly lineup: Lineup;
  readonly onChange: (choice: Required<TacticChoice>) => void;
}

/** A tactic for each side and, folded away, for each fighter. */
export function Tactics({ lineup: { sides, tactics }, onChange }: TacticsProps): VNode {
  const options = tactics.map(({ name }) => ({ value: name, label: name }));
  const fighters = sides.flatMap((side) => (side.fighters.length > 1 ? side.fighters : []));
  return (
    <>
      <div class="simulation-tactics">
        {sides.map(({ name, fighters }, index) => {
          const shared = tactics.find((known) => fighters.every(({ tactic }) => tactic === known.name));
          return (
            <div key={name}>
              <SideName name={name} index={index} />
              <Select
                label={t('Tactic of {name}', { name })}
                value={shared?.name ?? ''}
                options={shared ? options : [{ value: '', label: t('mixed') }, ...options]}
                onChange={(tactic) => onChange({ who: name, kind: 'side', tactic })}
              />
              <span class="muted small">{shared?.help}</span>
            </div>
          );
        })}
      </div>
      {fighters.length > 0 && (
        <details>
          <summary class="muted small">{t('A tactic for each fighter')}</summary>
          <div class="row">
            {fighters.map(({ name, tactic }) => (
              <Labeled key={name} label={name}>
                <Select
                  value={tactic}
                  options={options}
                  onChange={(chosen) => onChange({ who: name, kind: 'fighter', tactic: chosen })}
                />
              </Labeled>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
