import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FieldView } from '../../src/table/form/fields';
import type { FieldsView } from '../../src/table/form/view';
import type { FormChange, FormTarget } from '../../src/table/protocol/form';

type Path = FieldView['path'];

/** How any control of a form acts. Each promise tells whether it was accepted, once the form shows the outcome. */
export interface Editing {
  readonly view: FieldsView;
  /** A field as it is shown now. */
  readonly targetOf: (path: Path) => FormTarget;
  readonly edit: (target: FormTarget, change: FormChange) => Promise<boolean>;
  /** Tells what a box holds that is not written yet, or that it holds nothing, so that closing the tab loses none of it. */
  readonly typing: (target: FormTarget, change: FormChange | undefined) => void;
  readonly fix: (id: string) => Promise<boolean>;
  /** Gives the focus to a field after the next drawing: to its first control, or to the one that `selector` finds. */
  readonly focus: (path: Path, selector?: string) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('This component must be drawn inside a SheetForm.');
  return editing;
}

/** For the `data-path` of a field's element. */
export function pathId(path: Path): string {
  return JSON.stringify(path);
}
