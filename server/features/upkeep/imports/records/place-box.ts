import { and, eq } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { containerKey, looseContainerKey } from '#shared/rules/work/container-numbers.ts';
import { hasRow } from '#server/db/has-row.ts';
import { boxStays, isStanding } from '#server/db/schema/inventory.ts';
import { addContainer, findContainer, unlistedOnJobs } from '#server/features/work/containers/index.ts';
import type { BoxDraft } from '../rows/read-box.ts';
import { RowProblem, type Remark } from '../rows/remark.ts';
import { companyNames } from './company-names.ts';
import { findCustomerOf } from './namesakes.ts';
import type { ImportTarget, Placed, PlaceRow } from './placing.ts';

type Listed = { number: string; size: string };

export function boxPlacer({ context, book, importId }: ImportTarget): PlaceRow<BoxDraft> {
  const { db } = context;
  const { findSize } = companyNames(db);
  const isOnJobs = unlistedOnJobs(db);
  // A preview adds no box, so it remembers the file's own, under both keys of their numbers.
  const [byKey, byLooseKey] = [new Map<string, Listed>(), new Map<string, Listed>()];

  /** `7` beside `007` is most likely that box without its zeros. */
  function findKnown(number: string) {
    const earlier = byKey.get(containerKey(number)) ?? byLooseKey.get(looseContainerKey(number));
    const box = earlier ?? findContainer(db, number);
    return box && { ...box, isOfFile: earlier !== undefined };
  }

  function placeSite(given: NonNullable<BoxDraft['site']>, size: string) {
    const known = findCustomerOf(book, given);
    if (known?.sites.fitsSeveral(given.address))
      throw new RowProblem({ key: 'imports.problems.severalSites', field: 'address', cell: given.address });
    const customer = known ?? book.add({ name: given.customer, phone: given.phone, email: null, billingAddress: null });
    const site = book.siteAt(customer, { address: given.address });
    const isHere = and(isStanding, eq(boxStays.sizeKey, sizeKey(size)), eq(boxStays.siteId, site.id));

    const warnings: Remark[] = [];
    if (!known) warnings.push({ key: 'imports.warnings.newCustomer', values: { name: customer.name } });
    if (!hasRow(db, boxStays, isHere)) warnings.push({ key: 'imports.warnings.notDeployed' });
    return { siteId: site.id, warnings };
  }

  function place({ site, ...draft }: BoxDraft): Placed {
    const { number } = draft;
    // Adding a box is no move, so its jobs would take it out of repair, or add a retired one to the total.
    const isOverruled = (draft.status === 'repair' || draft.status === 'retired') && isOnJobs(number);
    const status = isOverruled ? 'yard' : draft.status;
    const size = findSize(draft.size);
    if (!size) throw new RowProblem({ key: 'imports.problems.unknownSize', field: 'size', cell: draft.size });
    const describe: Placed['describe'] = (t) => ({
      title: number,
      details: [size, isOverruled ? null : t(`boxPage.statuses.${status}`), site?.customer, site?.address],
    });

    const known = findKnown(number);
    if (known) {
      const values = { number: known.number, size: known.size };
      if (known.size !== size)
        throw new RowProblem({ key: 'imports.problems.otherBox', field: 'boxNumber', cell: number, values });
      const reason: Remark = { key: known.isOfFile ? 'imports.skips.earlierBox' : 'imports.skips.box', values };
      return { outcome: 'skipped', reason, warnings: known.number === number ? [] : [reason], describe };
    }

    const ofStatus: Remark[] = isOverruled ? [{ key: 'imports.warnings.placedByJobs' }] : [];
    const { siteId, warnings } = site ? placeSite(site, size) : { siteId: null, warnings: ofStatus };
    byKey.set(containerKey(number), { number, size });
    byLooseKey.set(looseContainerKey(number), { number, size });
    if (importId) addContainer(context, { ...draft, size, status, siteId, importId });
    return { outcome: 'created', warnings, describe };
  }

  return (draft) => [place(draft)];
}
