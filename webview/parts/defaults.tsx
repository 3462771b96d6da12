import type { VNode } from 'preact';
import { t } from '../../src/text/translate';

/** Marks what comes from Paravent's defaults, so that it does not pass for one of the game's rules. */
export function DefaultsMark({ names }: { readonly names: readonly string[] | undefined }): VNode | null {
  if (!names?.length) return null;
  const title = t("Paravent's default, not a rule of the game. Change it under house-rules in paravent.yaml: {names}", {
    names: names.join(', '),
  });
  return (
    <abbr class="default" title={title}>
      {t('default')}
    </abbr>
  );
}
