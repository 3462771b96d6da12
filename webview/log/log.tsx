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

const PAGE = 40;

/** The browser lays out only the pages in sight, and a command redraws only the last one. */
class Page extends Component<{ readonly entries: readonly LogEntry[] }> {
  override shouldComponentUpdate({ entries }: Page['props']): boolean {
    const drawn = this.props.entries;
    return entries.length !== drawn.length || entries.some((entry, index) => entry !== drawn[index]);
  }

  override render(): VNode {
    return (
      <div class="page">
        {this.props.entries.map(
          (lines, index) =>
            lines.length > 0 && (
              <div key={index} class="entry">
                {lines.map((line, place) => (
                  <LinePart key={place} line={line} />
                ))}
              </div>
            ),
        )}
      </div>
    );
  }
}

export function Log({ entries }: { readonly entries: readonly LogEntry[] }): VNode {
  const pages = Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => (
    <Page key={page} entries={entries.slice(page * PAGE, (page + 1) * PAGE)} />
  ));
  return (
    <div class="log" role="log" aria-label={t('Log')} tabIndex={0}>
      <div>{pages}</div>
    </div>
  );
}
