import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Who } from '../../src/table/upkeep/subject';
import { t } from '../../src/text/translate';
import { Button, Labeled, NumberInput } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Form } from '../parts/form';

export interface GiveExperienceProps {
  readonly members: readonly Who[];
  readonly label: string;
  readonly onAnswer?: (accepted: boolean) => void;
}

export function GiveExperience({ members, label, onAnswer }: GiveExperienceProps): VNode {
  const { act } = usePanelActions();
  const [points, setPoints] = useState<number | null>(null);
  const give = async (): Promise<void> => {
    if (!points || members.length === 0) return;
    // Emptied at once, so that a second Enter gives nothing.
    setPoints(null);
    const accepted = await act('giveExperience', { members, points });
    if (!accepted) setPoints(points);
    onAnswer?.(accepted);
  };
  return (
    <Form class="row" onSubmit={() => void give()}>
      <Labeled label={label}>
        <NumberInput value={points} placeholder="0" onChange={setPoints} />
      </Labeled>
      <Button disabled={!points || members.length === 0} onClick={() => void give()}>
        {points !== null && points < 0 ? t('Take it back') : t('Give')}
      </Button>
    </Form>
  );
}
