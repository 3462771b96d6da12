import type { ComponentChildren, VNode } from 'preact';
import type { SheetLine } from '../../src/table/view/sheet';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { Block } from './block';
import { NO_CHOICE, type DrawnSheetProps } from './choice';
import type { SheetControls } from './controls';
import { Dots } from './dots';

interface LineProps extends SheetLine {
  readonly pressed?: boolean;
  /** For what can be rolled. */
  readonly onClick?: () => void;
  /** The controls that act on it. */
  readonly children?: ComponentChildren;
}

function Line({ name, text, description, kind, level = 0, pressed, onClick, children }: LineProps): VNode {
  const content = (
    <span class="grow">
      <b>{name}</b>{' '}
      {(Boolean(kind) || level > 0) && (
        <span class="kind">
          {kind}{' '}
          {level > 0 && (
            <span role="img" aria-label={t('level {level}', { level })}>
              <Dots filled={level} />
            </span>
          )}
        </span>
      )}{' '}
      <span class="workings">{text}</span>
      {description && <span class="about-it">{description}</span>}
    </span>
  );
  return (
    <div class="sheet-line">
      {onClick ? (
        <button type="button" class="pick" aria-pressed={pressed} onClick={onClick}>
          {content}
          <Icon name="die" />
        </button>
      ) : (
        <p class="described">{content}</p>
      )}
      {children}
    </div>
  );
}

/** What the character can do, and what it carries. */
export function Repertoire({
  drawn,
  choice,
  onChoose,
  controls,
}: DrawnSheetProps & { readonly controls: SheetControls }): VNode {
  const pick = (key: 'technique' | 'named', name: string) => () =>
    onChoose(choice[key] === name ? NO_CHOICE : { ...NO_CHOICE, [key]: name });
  return (
    <div class="sheet-columns">
      <Block title={t('Techniques')}>
        {drawn.techniques.map(({ rollable, ...line }) => (
          <Line
            key={line.name}
            {...line}
            pressed={choice.technique === line.name}
            onClick={rollable ? pick('technique', line.name) : undefined}
          >
            {controls.technique(line.name)}
          </Line>
        ))}
      </Block>
      {drawn.sections.map(({ title, lines, ofItems }) => (
        <Block key={title} title={title}>
          {lines.map((line, index) => (
            <Line key={ofItems ? line.name : index} {...line}>
              {ofItems && controls.item(line.name)}
            </Line>
          ))}
        </Block>
      ))}
      <Block title={t('Rolls')}>
        {drawn.rolls.map(({ name, expression }) => (
          <Line
            key={name}
            name={name}
            text={expression}
            pressed={choice.named === name}
            onClick={pick('named', name)}
          />
        ))}
      </Block>
    </div>
  );
}
