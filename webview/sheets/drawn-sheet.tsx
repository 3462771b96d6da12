import type { ComponentChildren, VNode } from 'preact';
import type { DrawnSheet } from '../../src/table/view/sheet';
import type { TraitView } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Icon } from '../controls';
import { DefaultsMark } from '../parts/defaults';
import { ProsePart } from '../parts/prose';
import { TraitValue } from '../parts/vitals';
import { NO_CHOICE, withTrait, type Choice } from './choice';
import type { SheetControls } from './controls';

export interface DrawnSheetProps {
  readonly drawn: DrawnSheet;
  readonly choice: Choice;
  readonly onChoose: (choice: Choice) => void;
}

function Block({ title, children }: { readonly title: string; readonly children: ComponentChildren[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface TraitsProps extends DrawnSheetProps {
  readonly kind: TraitView['kind'];
  readonly title: string;
}

function Traits({ drawn, choice, onChoose, kind, title }: TraitsProps): VNode {
  return (
    <Block title={title}>
      {drawn.traits
        .filter((trait) => trait.kind === kind)
        .map((trait) => (
          <button
            key={trait.name}
            type="button"
            class="pick trait"
            aria-pressed={choice.traits.some(({ name }) => name === trait.name)}
            onClick={() => onChoose(withTrait(drawn, choice, trait))}
          >
            <span class="clip">{trait.name}</span> <TraitValue trait={trait} />
          </button>
        ))}
    </Block>
  );
}

interface DescribedProps {
  readonly name: string;
  readonly text: string;
  readonly description?: string;
  readonly pressed?: boolean;
  /** For what can be rolled. */
  readonly onClick?: () => void;
}

function Described({ name, text, description, pressed, onClick }: DescribedProps): VNode {
  const content = (
    <span class="grow">
      <b>{name}</b> <span class="muted">{text}</span>
      {description && <span class="about-it small">{description}</span>}
    </span>
  );
  if (!onClick) return <p class="described">{content}</p>;
  return (
    <button type="button" class="pick" aria-pressed={pressed} onClick={onClick}>
      {content}
      <Icon name="die" />
    </button>
  );
}

export function DrawnSheetPart({ controls, ...props }: DrawnSheetProps & { readonly controls: SheetControls }): VNode {
  const { drawn, choice, onChoose } = props;
  const pick = (key: 'technique' | 'named', name: string) => () =>
    onChoose(choice[key] === name ? NO_CHOICE : { ...NO_CHOICE, [key]: name });
  return (
    <>
      <h2>{drawn.name}</h2>
      {drawn.description !== '' && <p class="description muted">{drawn.description}</p>}
      <div class="vitals">
        {controls.vitals}
        {controls.experience}
      </div>
      {drawn.derived.length > 0 && (
        <dl class="derived">
          {drawn.derived.map(({ label, value, how, defaults }) => (
            <div key={label} title={how}>
              <dt>
                {label} <DefaultsMark names={defaults} />
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="columns">
        <Traits {...props} kind="attribute" title={t('Attributes')} />
        <Traits {...props} kind="skill" title={t('Skills')} />
        <Traits {...props} kind="other" title={t('Other traits')} />
      </div>
      <Block title={t('Rolls')}>
        {drawn.rolls.map(({ name, expression }) => (
          <Described
            key={name}
            name={name}
            text={expression}
            pressed={choice.named === name}
            onClick={pick('named', name)}
          />
        ))}
      </Block>
      <Block title={t('Techniques')}>
        {drawn.techniques.map(({ name, text, description, rollable }) => (
          <div key={name}>
            <Described
              name={name}
              text={text}
              description={description}
              pressed={choice.technique === name}
              onClick={rollable ? pick('technique', name) : undefined}
            />
            {controls.technique(name)}
          </div>
        ))}
      </Block>
      {drawn.sections.map(({ title, lines }) => (
        <Block key={title} title={title}>
          {lines.map((line, index) => (
            <div key={index}>
              <Described {...line} />
              {title === t('Items') && controls.item(line.name)}
            </div>
          ))}
        </Block>
      ))}
      <Block title={t('Details')}>
        {drawn.facts.map((fact, index) => (
          <Described key={index} {...fact} />
        ))}
      </Block>
      {drawn.notes.length > 0 && (
        <section aria-label={t('Notes')}>
          <h3>{t('Notes')}</h3>
          <ProsePart prose={drawn.notes} />
        </section>
      )}
      {drawn.secrets.length > 0 && (
        <section class="secrets" aria-label={t('Secrets')}>
          <h3>{t('Secrets, for the game master alone')}</h3>
          <ProsePart prose={drawn.secrets} />
        </section>
      )}
    </>
  );
}
