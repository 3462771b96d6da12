import type { VNode } from 'preact';
import type { Who } from '../../src/table/upkeep/subject';
import type { Companion } from '../../src/table/upkeep/view';
import { t } from '../../src/text/translate';
import { Chip, Labeled, Select } from '../controls';
import { useAnswer } from '../host';

export interface WithCompanionsProps {
  readonly who: Who;
  readonly children: (companions: readonly Companion[]) => VNode;
}

/** Draws a form once the characters that it can name are known. */
export function WithCompanions({ who, children }: WithCompanionsProps): VNode | null {
  const answer = useAnswer('companions', { who }, undefined);
  if (answer?.refusal !== undefined) return <p role="alert">{answer.refusal}</p>;
  return answer?.value ? children(answer.value) : null;
}

export function whoIs({ sheet, name }: Who): Who {
  return { sheet, name };
}

export interface OneOfProps {
  readonly label: string;
  readonly among: readonly Who[];
  readonly chosen: Who;
  readonly onChange: (chosen: Who) => void;
}

export function OneOf({ label, among, chosen, onChange }: OneOfProps): VNode {
  return (
    <Labeled label={label}>
      <Select
        value={chosen.name}
        options={among.map(({ name }) => ({ value: name, label: name }))}
        onChange={(value) => onChange(whoIs(among.find(({ name }) => name === value) ?? chosen))}
      />
    </Labeled>
  );
}

export interface SeveralOfProps {
  readonly among: readonly Companion[];
  readonly chosen: readonly Who[];
  readonly onChange: (chosen: readonly Who[]) => void;
}

/** Player characters take one click. A campaign may have hundreds of others, so those are picked from a list. */
export function SeveralOf({ among, chosen, onChange }: SeveralOfProps): VNode {
  const isChosen = ({ name }: Who): boolean => chosen.some((each) => each.name === name);
  const toggle = (one: Who): void =>
    onChange(isChosen(one) ? chosen.filter(({ name }) => name !== one.name) : [...chosen, whoIs(one)]);
  const others = among.filter((one) => !one.isPlayer && !isChosen(one));
  return (
    <span class="labeled" role="group" aria-label={t('Used on')}>
      <span class="label">{t('Used on')}</span>
      {among
        .filter((one) => !others.includes(one))
        .map((one) => (
          <Chip key={one.name} pressed={isChosen(one)} onClick={() => toggle(one)}>
            {one.name}
          </Chip>
        ))}
      {others.length > 0 && (
        <Select
          label={t('Someone else')}
          value=""
          options={[
            { value: '', label: t('Someone else') },
            ...others.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(value) => others.filter(({ name }) => name === value).forEach(toggle)}
        />
      )}
    </span>
  );
}
