import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { EncounterNotesView } from '../../src/table/view/encounter';
import { t } from '../../src/text/translate';
import { ProsePart } from '../parts/prose';

export function hasNotes({ description, notes, secrets }: EncounterNotesView): boolean {
  return description.length + notes.length + secrets.length > 0;
}

export function EncounterNotes({
  encounter: { description, notes, secrets },
}: {
  readonly encounter: EncounterNotesView;
}): VNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section ref={section} class="encounter-notes" aria-label={t("The encounter's notes")}>
      {description !== '' && <p class="muted">{description}</p>}
      {notes.length > 0 && <ProsePart prose={notes} />}
      {secrets.length > 0 && (
        <div class="secrets">
          <span class="tag">{t('Secret')}</span>
          <ProsePart prose={secrets} />
        </div>
      )}
    </section>
  );
}
