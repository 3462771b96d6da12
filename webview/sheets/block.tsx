import { toChildArray, type ComponentChildren, type VNode } from 'preact';

export interface BlockProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A titled part of a drawn sheet. One that holds nothing is left out. */
export function Block({ title, class: name = '', children }: BlockProps): VNode | null {
  if (toChildArray(children).length === 0) return null;
  return (
    <section class={`sheet-block ${name}`} aria-label={title}>
      <h3>{title}</h3>
      <div>{children}</div>
    </section>
  );
}
