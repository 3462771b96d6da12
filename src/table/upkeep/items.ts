import { fieldAt } from '../../campaign/fields';
import { lineAround } from '../../campaign/ranges';
import { holdsNotes } from '../../campaign/yaml-edits';
import type { Game, Item } from '../../engine/game';
import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { itemsOf } from '../../engine/sheet/items';
import { takeItem } from '../../engine/upkeep/scene';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { asItem, listWrite, writtenItems, type ItemChange, type WrittenItem } from '../apply/items';
import { obstacleTo, type SheetChange } from '../apply/plan';
import { canonicalText } from '../apply/write';
import type { PlannedEdit } from '../session/sheet-edits';
import { checkedEdit, labeled, nothingChanged } from './edit';
import { assertSameTable, planScene, type PlannedScene, type Staging } from './scene';
import type { Subject } from './subject';

interface Held {
  readonly index: number;
  readonly count: number;
  readonly item: Item<Game>;
  readonly written: WrittenItem;
}

function held({ campaign, sheet, character }: Subject, name: string): Held | undefined {
  const items = itemsOf(character);
  const index = items.findIndex((item) => sameName(item.name, name));
  const [item, written] = [items[index], writtenItems(campaign, sheet)[index]];
  return item && written !== undefined ? { index, count: item.count ?? 1, item, written } : undefined;
}

function inStock(subject: Subject, name: string): Held {
  const found = held(subject, name);
  if (!found?.count) throw new Refusal(t('{name} has no {item} left.', { name: subject.name, item: name }));
  return found;
}

export function planItemUse(by: Subject, name: string, on: Subject, staging: Staging): PlannedScene {
  const { item } = inStock(by, name);
  return planScene(by, [on], staging, (referee, user, [target = user]) => takeItem(referee, user, item, target));
}

/** All that an item is, but for its name and how many there are. */
function natureOf({ item: { name, count, ...nature } }: Held): string {
  return canonicalText(nature);
}

function counted(written: WrittenItem, count: number): WrittenItem {
  if (typeof written === 'string' && count === 1) return written;
  const { name, count: _had, ...nature } = asItem(written);
  return { name, ...(count !== 1 && { count }), ...nature };
}

function receiving(to: Subject, gift: Held, count: number, own: Held | undefined): ItemChange {
  if (!own) return { index: itemsOf(to.character).length, item: counted(gift.written, count) };
  const { index } = own;
  const total = own.count + count;
  const facts = { name: to.name, item: own.item.name, limit: LIMITS.items };
  if (total > LIMITS.items) throw nothingChanged(t('{name} can carry {limit} of {item} at most.', facts));
  if ([natureOf(own), '{}'].includes(natureOf(gift))) return { index, count: total };
  if (own.count === 0 || natureOf(own) === '{}') return { index, item: counted(gift.written, total) };
  throw nothingChanged(t('{name} has a different item called {item}. Rename one of the two.', facts));
}

/** Whether an item stays on its sheet at a count of 0: a variant with no list would inherit one, or notes would be lost. */
function mustStay({ sheet: { data, file, index: place }, character }: Subject, index: number): boolean {
  if (data.extends !== undefined && itemsOf(character).length === 1) return true;
  const root = file.fields()[place];
  const range = root && fieldAt(root, ['items', index])?.range;
  return range !== undefined && holdsNotes(file.text.slice(range.start, lineAround(file.text, range.end).end));
}

function changeOf({ campaign, name, sheet }: Subject, summary: string, change: ItemChange): SheetChange {
  const write = listWrite(campaign, sheet, summary, [change]);
  const obstacle = obstacleTo(sheet, write);
  if (obstacle !== undefined) throw nothingChanged(labeled(name, obstacle));
  return { name, sheet, writes: [write] };
}

/** The item goes over with all that its sheet says of it, and joins the same item there. */
export function planGift(from: Subject, name: string, count: number, to: Subject): PlannedEdit {
  assertSameTable(from, to);
  if (from.sheet === to.sheet) throw new Refusal(t('Choose another character to give it to.'));
  const gift = inStock(from, name);
  const { index, item } = gift;
  if (count < 1 || count > gift.count)
    throw new Refusal(
      t('{name} can give from 1 to {most} of {item}.', { name: from.name, most: gift.count, item: name }),
    );
  const [left, own] = [gift.count - count, held(to, name)];
  const keepsLine = left > 0 || mustStay(from, index);
  const had = own?.count ?? 0;
  return checkedEdit(from.campaign, [
    changeOf(
      from,
      `${item.name} ${gift.count} → ${left}`,
      keepsLine ? { index, count: left } : { index, item: undefined },
    ),
    changeOf(to, `${item.name} ${had} → ${had + count}`, receiving(to, gift, count, own)),
  ]);
}
