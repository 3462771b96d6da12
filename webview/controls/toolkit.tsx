// The only module that knows the toolkit. Upstream has retired it: to swap it, rewrite these controls.
import { provideVSCodeDesignSystem, vsCodeButton, vsCodeCheckbox, vsCodeTextField } from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren, type VNode } from 'preact';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox(), vsCodeTextField());

export interface ButtonProps {
  /** `primary` when absent. */
  readonly appearance?: 'primary' | 'secondary' | 'icon';
  readonly disabled?: boolean;
  readonly title?: string;
  /** What a screen reader says, when the content does not say enough. */
  readonly label?: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({
  appearance = 'primary',
  disabled,
  title,
  label,
  pressed,
  onClick,
  children,
}: ButtonProps): VNode {
  // The second half of a double click would roll again, or land on whatever command came next. Icons such as Undo are
  // meant to be clicked in a row.
  const onceAtATime = ({ detail }: MouseEvent): void => {
    if (detail <= 1 || appearance === 'icon') onClick();
  };
  const click = disabled ? undefined : onceAtATime;
  const aria = { 'aria-label': label, 'aria-pressed': pressed };
  return <>{h('vscode-button', { appearance, disabled, title, ...aria, onClick: click }, children)}</>;
}

export interface CheckboxProps {
  readonly checked: boolean;
  readonly title?: string;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ checked, title, onChange, children }: CheckboxProps): VNode {
  const change = ({ currentTarget }: Event): void => {
    // The toolkit also reports the changes that we make ourselves.
    if ((currentTarget as HTMLInputElement).checked !== checked) onChange(!checked);
  };
  return <>{h('vscode-checkbox', { checked, title, onChange: change }, children)}</>;
}

export interface TextInputProps {
  readonly value: string;
  readonly label: string;
  readonly placeholder?: string;
  readonly onChange: (value: string) => void;
}

export function TextInput({ value, label, placeholder, onChange }: TextInputProps): VNode {
  const onInput = ({ currentTarget }: Event): void => onChange((currentTarget as HTMLInputElement).value);
  return <>{h('vscode-text-field', { value, placeholder, onInput }, label)}</>;
}
