import type { VNode } from 'preact';
import type { ProblemView } from '../../src/table/view/lookup';
import { t } from '../../src/text/translate';
import { ask } from '../host';

const MOST_SHOWN = 3;

/** Says which sheet is broken, with a link to each line to mend. */
export function Problems({
  name,
  problems,
}: {
  readonly name: string;
  readonly problems: readonly ProblemView[];
}): VNode {
  return (
    <div class="banner error problems">
      <b>{t('{name} has a mistake to mend.', { name })}</b>
      {problems.slice(0, MOST_SHOWN).map(({ file, fileName, line, message }, index) => (
        <p key={index}>
          <button type="button" class="link" onClick={() => void ask('reveal', { file, line })}>
            {t('{fileName}, line {line}', { fileName, line })}
          </button>{' '}
          {message}
        </p>
      ))}
      {problems.length > MOST_SHOWN && <p>{t('And {count} more.', { count: problems.length - MOST_SHOWN })}</p>}
    </div>
  );
}
