import { containerKey } from '#shared/rules/work/container-numbers.ts';
import { containerStatuses, MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { vocabulary } from './read-cells.ts';
import { readAddress, readPhone } from './read-contact.ts';
import type { RowReader } from './row-reader.ts';

const addressFields = { street: 'address', city: 'city', state: 'state', zip: 'zip' } as const;

const readBoxStatus = vocabulary(
  containerStatuses,
  (t, status) => t(`boxPage.statuses.${status}`),
  'imports.problems.boxStatus',
  {
    yard: 'in yard, at yard, available, empty, free, in, patio, en patio, disponible, vacio',
    loaded: 'full, cargado, lleno',
    'on-site': 'out, deployed, rented, in use, on job, at customer, en uso, en obra, rentado',
    repair: 'repairs, needs repair, shop, in shop, maintenance, damaged, reparacion, taller, en taller',
    retired: 'sold, scrapped, inactive, retirado, baja, vendido',
  },
);

export function readBox(row: RowReader, readNumber: (row: RowReader) => string) {
  const number = readNumber(row);
  if (!containerKey(number)) throw row.problem('boxNumber', 'containers.problems.needsDigits');
  row.limited('boxNumber', number, MAX_NUMBER_LENGTH);
  const size = row.line('size');
  if (!size) throw row.problem('size', 'imports.problems.missing');
  return { number, size, notes: row.note('notes'), ...readPlace(row) };
}
export type BoxDraft = ReturnType<typeof readBox>;

function readPlace(row: RowReader) {
  const [customer, address] = [row.line('customer'), readAddress(row, addressFields, [])];
  // A column of locations says "Yard" where it has no address.
  const placeWord = customer === null && address !== null ? readBoxStatus(address).value : undefined;
  const stated = row.value('status', readBoxStatus) ?? placeWord ?? (customer || address ? 'on-site' : 'yard');
  if (stated === 'loaded') row.warn('status', 'imports.warnings.loadedBox');
  const status = stated === 'loaded' ? 'yard' : stated;
  if (status !== 'on-site') {
    if (customer) row.warn('customer', 'imports.warnings.notOnSite');
    return { status, site: null };
  }
  if (!customer) throw row.problem('customer', 'imports.problems.neededOnSite');
  if (!address) throw row.problem('address', 'imports.problems.neededOnSite');
  return { status, site: { customer, address, phone: readPhone(row, 'phone') } };
}
