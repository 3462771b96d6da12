import type { VNode } from 'preact';
import type { SheetTrait } from '../../src/table/view/ratings';
import { t } from '../../src/text/translate';
import { TraitValue } from '../parts/vitals';
import { Block } from './block';
import { withTrait, type DrawnSheetProps } from './choice';
import { Dots } from './dots';

/** A trait, which a click picks for the next roll. */
export function Trait({ drawn, choice, onChoose, trait }: DrawnSheetProps & { readonly trait: SheetTrait }): VNode {
  const { name, dots, extra, headline } = trait;
  return (
    <button
      type="button"
      class={headline ? 'pick trait headline' : 'pick trait'}
      title={extra && `${extra.label} ${'◆'.repeat(extra.dots)}`}
      aria-pressed={choice.traits.some((picked) => picked.name === name)}
      onClick={() => onChoose(withTrait(drawn, choice, trait))}
    >
      <span class="name">{name}</span>{' '}
      <span class="score">
        {extra && <Dots filled={extra.dots} extra />}
        {dots && !headline && <Dots {...dots} />}
        <TraitValue trait={trait} />
        {drawn.rolling.percentages && <small aria-hidden="true">%</small>}
      </span>
    </button>
  );
}

/** Every trait but those of the header. */
export function Traits(props: DrawnSheetProps): VNode {
  const { traits, rated } = props.drawn;
  const ofKind = (kind: SheetTrait['kind']): VNode[] =>
    traits
      .filter((trait) => trait.kind === kind && !trait.headline)
      .map((trait) => <Trait key={trait.name} {...props} trait={trait} />);
  const inDots = traits.some(({ dots }) => dots);
  return (
    <div class={inDots ? 'sheet-traits in-dots' : 'sheet-traits'}>
      <Block title={t('Attributes')} class={inDots ? 'scores' : 'tiles'}>
        {ofKind('attribute')}
      </Block>
      <Block title={t('Skills')} class="scores">
        {ofKind('skill')}
      </Block>
      {rated && (
        <Block title={rated.title} class="scores">
          {rated.lines.map(({ gauge, name, value, dots }) => (
            <p key={gauge} class="trait">
              <span class="name">{name}</span>{' '}
              <span class="score">
                {dots && <Dots {...dots} />}
                <b>{value}</b>
              </span>
            </p>
          ))}
        </Block>
      )}
      <Block title={t('Other traits')} class="scores">
        {ofKind('other')}
      </Block>
    </div>
  );
}
