import { boxList } from '../state/box-list.ts';
import { phone } from '../state/phone.ts';
import type { Knowledge } from './known-boxes.ts';

/** Undefined in a company that numbers no box. The list may come before the phone's first day does. */
export function useKnowledge(): Knowledge | undefined {
  const { day, stops } = phone.useState();
  const { list } = boxList.useState();
  return (day ? day.hasBoxNumbers : list?.boxes.length) ? { day, stops, list } : undefined;
}
