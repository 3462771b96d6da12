import type { Library } from '../../campaign/library';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { characterState } from '../../engine/sheet/meters';
import type { CharacterState } from '../../engine/sheet/state';
import { t } from '../../text/translate';
import { findSheet, playable, type PlayableCharacter } from '../view/lookup';

/** A character as a page drew it: the key of its sheet, and its name. */
export interface Who {
  readonly sheet: string;
  readonly name: string;
}

/** A character whose sheet is about to change, as it is now. */
export interface Subject extends PlayableCharacter {
  readonly name: string;
  readonly sheet: Sheet;
  readonly state: CharacterState;
}

export function subjectOf(library: Library, sheet: Sheet): Subject {
  const found = playable(library, sheet);
  return { ...found, name: found.character.sheet.name, sheet, state: characterState(found.rules, found.character) };
}

/** A key is a place in a file, which another sheet may have taken since the page was drawn. The name tells. */
export function subjectAt(library: Library, { sheet: key, name }: Who): Subject {
  const neighbors = library.file(key.slice(0, key.lastIndexOf('#')))?.sheets ?? [];
  const sheet = [findSheet(library, key), ...neighbors].find((each) => each?.name === name);
  if (!sheet) throw new Refusal(t('This sheet is no longer there.'));
  return subjectOf(library, sheet);
}
