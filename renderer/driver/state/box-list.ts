import { network } from '../device/network.ts';
import { recall, remember } from '../device/remember.ts';
import { isFresh, loadBoxList, lookUpBox, type BoxList } from '../outbox/box-list.ts';
import { phone } from './phone.ts';
import { createState } from './store.ts';

export const boxList = createState({ list: recall<BoxList>('boxes') });

let loading: Promise<void> | undefined;

function keep(list: BoxList | null) {
  remember('boxes', list);
  boxList.update({ list });
}

export function refreshBoxList() {
  loading ??= loadBoxList(network, boxList.get().list).then((list) => {
    loading = undefined;
    if (list) keep(list);
  });
  return loading;
}

/** After a round that went through. No work waits for it. */
export function followBoxList() {
  const { day } = phone.get();
  const { list } = boxList.get();
  if (day?.hasBoxNumbers && !isFresh(list, day.epoch)) void refreshBoxList();
  else if (day && !day.hasBoxNumbers && list) keep(null);
}

/** Before a number is called a surprise by a list that may be hours old. */
export async function checkBox(number: string) {
  const amend = await lookUpBox(network, number);
  const { list } = boxList.get();
  if (amend && list) keep(amend(list));
}
