import type { Character, Game, Item } from '../game';

export function itemsOf<G extends Game>({ sheet }: Character<G>): Item<G>[] {
  return (sheet.items ?? []).map((item) => (typeof item === 'string' ? { name: item } : item) as Item<G>);
}

/** The key of the gauge that counts an item. */
export function itemKey({ name }: { readonly name: string }): string {
  return `item:${name}`;
}
