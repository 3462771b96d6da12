import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Requests } from '../../src/table/protocol/requests';
import { t } from '../../src/text/translate';
import { Button, Checkbox, Chip } from '../controls';
import { kept, useKept } from '../host';
import { usePanelActions } from '../panel-actions';

type Copy = Requests['copy'];

const FORMAT = 'copyFormat';

/** The format that was last chosen in the tray. */
export function copyFormat(): Copy['format'] {
  return kept<Copy['format']>(FORMAT, 'markdown');
}

export function CopyTray(): VNode {
  const { act, value } = usePanelActions();
  const [format, setFormat] = useKept(FORMAT, copyFormat());
  const [forChat, setForChat] = useKept('copyForChat', false);
  const [secrets, setSecrets] = useState(false);
  const [parts, setParts] = useState({ count: 0, copied: 0 });
  const copy = async (part: Copy['part']): Promise<void> => {
    const count = await value('copy', { part, format, secrets, forChat });
    if (count !== undefined) setParts({ count, copied: 0 });
  };
  const copyPart = async (index: number): Promise<void> => {
    if (await act('copyPart', { index })) setParts({ ...parts, copied: index });
  };
  const button = (part: Copy['part'], label: string): VNode => (
    <Button appearance="secondary" onClick={() => void copy(part)}>
      {label}
    </Button>
  );
  return (
    <div class="tray row" role="group" aria-label={t('Copy')}>
      {button('news', t('Since the last copy'))}
      {button('action', t('Last action'))}
      {button('turn', t('This turn'))}
      {button('fight', t('Whole fight'))}
      {button('recap', t('Recap'))}
      <span class="labeled">
        <Chip pressed={format === 'markdown'} onClick={() => setFormat('markdown')}>
          Markdown
        </Chip>
        <Chip pressed={format === 'bbcode'} onClick={() => setFormat('bbcode')}>
          BBCode
        </Chip>
      </span>
      <Checkbox checked={forChat} onChange={setForChat} title={t('Cuts the text into parts of 2,000 characters.')}>
        {t('For a chat')}
      </Checkbox>
      <Checkbox checked={secrets} onChange={setSecrets}>
        {t('With secrets')}
      </Checkbox>
      {parts.count > 1 && (
        <span class="labeled" role="group" aria-label={t('Copy a part')}>
          <span class="label">{t('Copy a part')}</span>
          {Array.from({ length: parts.count }, (_, index) => (
            <Chip key={index} pressed={index === parts.copied} onClick={() => void copyPart(index)}>
              {index + 1}
            </Chip>
          ))}
        </span>
      )}
    </div>
  );
}
