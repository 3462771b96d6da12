import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../src/text/translate';
import { Portrait } from '../parts/portrait';
import type { DrawnSheetProps } from './choice';
import { Trait } from './traits';

export function Header({ children, ...props }: DrawnSheetProps & { readonly children: ComponentChildren }): VNode {
  const { name, portrait, game, player, description, traits } = props.drawn;
  return (
    <div class="sheet-header">
      <div class="identity">
        <Portrait portrait={portrait} size="large" />
        <div class="grow">
          <p class="caption">{game}</p>
          <h2>{name}</h2>
          <div class="row byline">
            {player !== undefined && <p>{t('{label}: {result}', { label: t('Player'), result: player })}</p>}
            {children}
          </div>
        </div>
        {traits
          .filter(({ headline }) => headline)
          .map((trait) => (
            <Trait key={trait.name} {...props} trait={trait} />
          ))}
      </div>
      {description !== '' && <p class="description">{description}</p>}
    </div>
  );
}
