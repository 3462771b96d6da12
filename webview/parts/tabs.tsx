import type { VNode } from 'preact';
import { Icon } from '../controls';

export interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string; readonly troubled?: boolean }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): VNode {
  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    const index = (tabs.findIndex(({ id }) => id === selected) + step + tabs.length) % tabs.length;
    const tab = event.currentTarget.querySelectorAll('button')[index];
    tab?.focus();
    tab?.click();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map(({ id, label, troubled }) => (
        <button
          key={id}
          type="button"
          role="tab"
          class={troubled ? 'troubled' : undefined}
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {troubled && <Icon name="warning" />} {label}
        </button>
      ))}
    </div>
  );
}
