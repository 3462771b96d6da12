import type { ComponentChildren, VNode } from 'preact';

export interface FormProps {
  readonly class?: string;
  readonly label?: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

const FIELDS = 'input, select, vscode-text-field';

/** Enter in any field submits. A native form would miss the toolkit's fields, which hide in a shadow tree. */
export function Form({ label, onSubmit, ...rest }: FormProps): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    if (!(event.target instanceof Element && event.target.matches(FIELDS))) return;
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  };
  return <div {...rest} role="group" aria-label={label} onKeyDown={onKeyDown} />;
}
