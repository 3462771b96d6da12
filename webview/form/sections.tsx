import type { VNode } from 'preact';
import type { TopField } from '../../src/table/form/view';
import { t } from '../../src/text/translate';
import { Problems } from '../parts/problems';
import { useEditing } from './editing';
import { Group, useShowing } from './groups';
import { Derived, Findings } from './marks';
import { ValueField } from './value-field';

/** A whole sheet: who it is, its figures, its maps beside its lists, then its long texts. */
export function Sections(): VNode {
  const { fields, derived, findings, elsewhere } = useEditing().view;
  const { isShown, removal, offers, onInput } = useShowing([]);
  const within = (...sections: TopField['section'][]): TopField[] =>
    fields.filter(({ section }) => sections.includes(section));
  const draw = (field: TopField): VNode => {
    const { key, control, note } = field;
    const beside = <Derived values={derived.filter((value) => value.beside === key)} />;
    return control.type === 'group' ? (
      <Group key={key} field={field} control={control} tools={removal(field)}>
        {beside}
      </Group>
    ) : (
      <ValueField key={key} field={field} needed={key === 'name'} removal={key === 'name' ? null : removal(field)}>
        {beside}
        {note !== undefined && <p class="form-note">{note}</p>}
      </ValueField>
    );
  };
  const panel = (section: TopField['section'], title: string): VNode | null => {
    const held = within(section);
    const offered = offers(held);
    return held.length === 0 ? null : (
      <section class={`form-panel ${section}`} aria-label={title}>
        <div class="form-fields">{held.filter(isShown).map(draw)}</div>
        {section === 'figures' && (
          <Derived
            values={derived.filter(({ beside }) => !fields.some((field) => field.key === beside && isShown(field)))}
          />
        )}
        {offered.length > 0 && <div class="form-offers">{offered}</div>}
      </section>
    );
  };
  const column = (section: TopField['section']): VNode | null => {
    const shown = within(section).filter(isShown);
    return shown.length === 0 ? null : <div class={`form-column ${section}`}>{shown.map(draw)}</div>;
  };
  const others = offers(within('maps', 'lists', 'texts'));
  return (
    <div class="form-sections" onInput={onInput}>
      <Findings findings={findings} />
      {elsewhere[0] && <Problems name={elsewhere[0].fileName} problems={elsewhere} />}
      {panel('identity', t('Identity'))}
      {panel('figures', t('Figures'))}
      <div class="form-columns">
        {column('maps')}
        {column('lists')}
      </div>
      {column('texts')}
      {others.length > 0 && (
        <div class="form-offers" role="group" aria-label={t('Add a field')}>
          <span class="label">{t('Add a field')}</span>
          {others}
        </div>
      )}
    </div>
  );
}
