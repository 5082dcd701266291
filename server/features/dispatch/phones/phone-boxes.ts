import type { PhoneBoxes } from '#shared/schemas/dispatch/phones.ts';
import type { Db } from '#server/db/connection.ts';
import { containers } from '#server/db/schema/containers.ts';
import { findContainer } from '#server/features/work/containers/index.ts';
import { digestOf } from './phone-day.ts';

/** Every box, or the one with that number. A driver learns no customer or address from it. */
export function readPhoneBoxes(db: Db, typed: string | null | undefined): PhoneBoxes {
  const rows = typed ? [findContainer(db, typed)] : db.select().from(containers).orderBy(containers.numberKey).all();
  const boxes = rows
    .filter((row) => row !== undefined)
    .map(({ number, size, status, siteId }) => ({ number, size, status, ...(siteId !== null && { siteId }) }));
  return { version: digestOf(boxes), boxes };
}
