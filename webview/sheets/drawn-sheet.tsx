import type { VNode } from 'preact';
import type { DrawnSheet } from '../../src/table/view/sheet';
import { t } from '../../src/text/translate';
import { DefaultsMark } from '../parts/defaults';
import { Explained } from '../parts/explained';
import { ProsePart } from '../parts/prose';
import { Block } from './block';
import type { DrawnSheetProps } from './choice';
import type { SheetControls } from './controls';
import { Header } from './header';
import { Repertoire } from './repertoire';
import { Traits } from './traits';
import './drawn-sheet.css';

function DerivedValues({ derived }: Pick<DrawnSheet, 'derived'>): VNode {
  return (
    <Block title={t('Derived values')} class="sheet-derived">
      {derived.length > 0 && (
        <dl class="derived">
          {derived.map(({ label, value, how, defaults }) => (
            <div key={label}>
              <dt>
                <Explained text={how}>{label}</Explained> <DefaultsMark names={defaults} />
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Block>
  );
}

/** What no rule reads. */
function Story({ details, notes, secrets }: DrawnSheet): VNode {
  return (
    <div class="sheet-story">
      <Block title={t('Details')}>
        {details.length > 0 && (
          <dl class="sheet-details">
            {details.map(({ name, parts }) => (
              <div key={name}>
                <dt>{name}</dt>
                {parts.map((part, index) => (
                  <dd key={index}>{part}</dd>
                ))}
              </div>
            ))}
          </dl>
        )}
      </Block>
      <Block title={t('Notes')}>{notes.length > 0 && <ProsePart prose={notes} />}</Block>
      <Block title={t('Secrets, for the game master alone')} class="secrets">
        {secrets.length > 0 && <ProsePart prose={secrets} />}
      </Block>
    </div>
  );
}

export function DrawnSheetPart({ controls, ...props }: DrawnSheetProps & { readonly controls: SheetControls }): VNode {
  const { drawn } = props;
  return (
    <div class="drawn-sheet">
      <Header {...props}>{controls.experience}</Header>
      <div class="sheet-figures">
        <Block title={t('Gauges')} class="sheet-state">
          <div class="vitals">{controls.vitals}</div>
        </Block>
        <Traits {...props} />
        <DerivedValues derived={drawn.derived} />
      </div>
      <Repertoire {...props} controls={controls} />
      <Story {...drawn} />
    </div>
  );
}
