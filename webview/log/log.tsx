import { Component, type VNode } from 'preact';
import type { LogEntry, LogLine } from '../../src/table/view/log';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { DefaultsMark } from '../parts/defaults';
import './log.css';

export function LinePart({ line }: { readonly line: LogLine }): VNode {
  const { kind, text, breakdown, success, defaults, secret } = line;
  const outcome = success === undefined ? '' : success ? ' success' : ' failure';
  return (
    <p class={`line line-${kind}${outcome}`}>
      {kind === 'roll' && <Icon name="die" />}
      <span class="text">{text}</span> {secret && <span class="tag">{t('Secret')}</span>}
      {breakdown !== undefined && <span class="breakdown">{breakdown}</span>} <DefaultsMark names={defaults} />
    </p>
  );
}

function Entry({
  entry: { lines, brief, automatic },
  isOpen,
}: {
  readonly entry: LogEntry;
  readonly isOpen: boolean;
}): VNode {
  const told = lines.map((line, place) => <LinePart key={place} line={line} />);
  if (brief === undefined) return <div class="entry">{told}</div>;
  return (
    <details class="entry" open={isOpen}>
      <summary>
        <Icon name="next" />
        <span class="brief">
          {brief} {lines.some(({ secret }) => secret) && <span class="tag">{t('Secret')}</span>}
          {lines.some(({ typed }) => typed) && <span class="tag">{t('Real dice')}</span>}
          {lines.some(({ kind }) => kind === 'warning') && <Icon name="warning" />}
        </span>
        {automatic && (
          <span class="muted" role="img" aria-label={t('Automatic')} title={t('Automatic')}>
            <Icon name="auto" />
          </span>
        )}
      </summary>
      {told}
    </details>
  );
}

interface LogProps {
  readonly entries: readonly LogEntry[];
  /** Every exchange shows its dice. */
  readonly unfolded?: boolean;
}

const PAGE = 40;

/** The browser lays out only the pages in sight, and a command redraws only the last one. */
class Page extends Component<LogProps> {
  override shouldComponentUpdate({ entries, unfolded }: LogProps): boolean {
    const drawn = this.props.entries;
    const isSame = entries.length === drawn.length && entries.every((entry, index) => entry === drawn[index]);
    return !isSame || unfolded !== this.props.unfolded;
  }

  override render(): VNode {
    const { entries, unfolded = false } = this.props;
    return (
      <div class="page">
        {entries.map((entry, index) => (
          <Entry key={index} entry={entry} isOpen={unfolded} />
        ))}
      </div>
    );
  }
}

export function Log({ entries, unfolded }: LogProps): VNode {
  const pages = Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => (
    <Page key={page} entries={entries.slice(page * PAGE, (page + 1) * PAGE)} unfolded={unfolded} />
  ));
  return (
    <div class="log" role="log" aria-label={t('Log')} tabIndex={0}>
      <div>{pages}</div>
    </div>
  );
}
