import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PartyRolling } from '../../src/table/party/rolls';
import type { Who } from '../../src/table/upkeep/subject';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput, Select } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';

export interface PartyRollFormProps {
  readonly rolling: PartyRolling;
  readonly members: readonly Who[];
  /** The players have pages of their own. */
  readonly canCall: boolean;
  readonly onRolled: () => void;
}

const NO_TRAITS = { attribute: '', skill: '' };

/** One roll for everyone. The lists write it for those who would rather not type. */
export function PartyRollForm({ rolling, members, canCall, onRolled }: PartyRollFormProps): VNode {
  const { act, roll } = usePanelActions();
  const [traits, setTraits] = useState(NO_TRAITS);
  const [expression, setExpression] = useState('');
  // Until it is touched, a roll from the lists has the game's usual difficulty, and a typed one has its own.
  const [given, setDifficulty] = useState<number | null>();
  const [modifier, setModifier] = useState<number | null>(null);
  const difficulty = given === undefined ? (traits === NO_TRAITS ? null : rolling.usualDifficulty) : given;
  const isReady = members.length > 0 && expression.trim() !== '';

  const list = (kind: keyof typeof traits, label: string, names: readonly string[]): VNode | false => {
    const pick = (name: string): void => {
      const picked = { ...(rolling.skillTakesAttribute ? traits : NO_TRAITS), [kind]: name };
      setTraits(picked);
      setExpression([picked.attribute, picked.skill].filter(Boolean).join(' + '));
    };
    const options = [{ value: '', label }, ...names.map((name) => ({ value: name, label: name }))];
    return names.length > 0 && <Select label={label} value={traits[kind]} options={options} onChange={pick} />;
  };
  const request = { members, expression, difficulty, modifier: modifier ?? 0 };
  const submit = async (): Promise<void> => {
    if (isReady && (await roll('rollForParty', request))) onRolled();
  };
  const call = async (): Promise<void> => {
    if (await act('callRoll', request)) onRolled();
  };

  return (
    <Form class="party-roll" label={t('Roll for the party')} onSubmit={() => void submit()}>
      <div class="row">
        {list('attribute', t('Attribute'), rolling.attributes)}
        {list('skill', t('Skill'), rolling.skills)}
        <input
          class="party-expression"
          value={expression}
          aria-label={t('What to roll')}
          placeholder={t('or type a roll')}
          onInput={({ currentTarget }) => {
            setTraits(NO_TRAITS);
            setExpression(currentTarget.value);
          }}
        />
      </div>
      <div class="row">
        {rolling.takesDifficulty && (
          <Labeled label={t('Difficulty')}>
            <NumberInput value={difficulty} placeholder="—" onChange={setDifficulty} />
          </Labeled>
        )}
        <Labeled label={t('Modifier')}>
          <NumberInput percent={rolling.percentages} value={modifier} placeholder="0" onChange={setModifier} />
        </Labeled>
        <Button disabled={!isReady} onClick={() => void submit()}>
          {t('Roll the dice')}
        </Button>
        {canCall && (
          <Button
            appearance="secondary"
            disabled={!isReady}
            title={t('Each player rolls it from their own page.')}
            onClick={() => void call()}
          >
            {t('Ask the players')}
          </Button>
        )}
      </div>
    </Form>
  );
}
