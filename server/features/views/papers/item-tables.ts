// The body of an invoice or credit note. It reads nothing but the items, which were frozen at issue.
import type { TFunction } from 'i18next';
import { chargeArithmetic } from '#shared/rules/money/bill-lines.ts';
import { itemLineLabel } from '#shared/rules/money/book-items.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { usDate } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { formatTons } from '#shared/values/weight.ts';
import type { ItemRow } from '#server/db/schema/books.ts';
import type { Row, Table } from './paper.ts';
import { column, joined } from './words.ts';

/** A credit note shows what it gives back without a minus. */
export type Wording = { t: TFunction; money: (cents: number) => string };

const isSale = ({ kind }: BillLine) => kind !== 'tax';

function serviceOf(t: TFunction, { kind, jobId, facts }: ItemRow) {
  const { jobType, isDryRun, size, material } = facts ?? {};
  const service = joined(isDryRun && t('common.dryRun'), jobType && t(`common.jobTypes.${jobType}`));
  return joined(kind === 'adjustment' && t('papers.adjustmentOf', { id: jobId }), service, size, material);
}

function itemRows({ t, money }: Wording, item: ItemRow, hasHauls: boolean): Row[] {
  const { kind, jobId, facts } = item;
  const lines = item.lines.filter(isSale);
  const isHaul = kind === 'job' || kind === 'adjustment';
  const date = usDate(item.day);
  const job = jobId ? `#${jobId}` : '';
  const cells = (lead: string[], text: string, ticket: string[], amount: string) =>
    hasHauls ? [...lead, text, ...ticket, amount] : [lead[0] ?? '', text, amount];
  const none = ['', ''];

  if (!isHaul) {
    return lines.map((line, index) => ({
      cells: cells(index === 0 ? [date, job] : none, itemLineLabel(t, item, line), none, money(line.cents)),
      remark: joined(index === 0 && facts?.size, chargeArithmetic(t, line)),
    }));
  }

  const ticket = [facts?.ticketNumber ?? '', facts?.weightLbs ? formatTons(facts.weightLbs) : ''];
  const isPriceOnly =
    kind === 'job' && lines.length <= 1 && lines.every((line) => line.kind === 'base' && !line.description);
  const lead = cells([date, job], serviceOf(t, item), ticket, isPriceOnly ? money(totalCents(lines)) : '');
  // A pickup's price is mostly nothing, and its charges are its extras.
  const charged = lines.filter((line) => line.kind !== 'base' || line.cents !== 0 || line.description);
  const details = (isPriceOnly ? [] : charged).map((line): Row => ({
    cells: cells(none, itemLineLabel(t, item, line), none, money(line.cents)),
    remark: chargeArithmetic(t, line),
    look: 'detail',
  }));
  return [{ cells: lead, look: 'lead' }, ...details];
}

const haulColumns = ['date', 'job', 'description', 'ticket', 'tons', 'amount'] as const;
const plainColumns = ['date', 'description', 'amount'] as const;

export const itemColumns = (t: TFunction, hasHauls: boolean) =>
  (hasHauls ? haulColumns : plainColumns).map((name) => column(t, name));

const placeOf = ({ facts }: ItemRow) => joined(facts?.siteName !== facts?.address && facts?.siteName, facts?.address);

/** By site and PO, each by date. What belongs to neither comes last. */
export function inGroups(items: ItemRow[]) {
  const byDay = items.toSorted((one, other) => one.day.localeCompare(other.day));
  const groups = Map.groupBy(byDay, (item) => JSON.stringify([placeOf(item), item.facts?.poNumber]));
  return [...groups.values()]
    .map((group) => ({ place: group[0] ? placeOf(group[0]) : '', poNumber: group[0]?.facts?.poNumber, items: group }))
    .toSorted(
      (one, other) =>
        Number(!one.place) - Number(!other.place) ||
        one.place.localeCompare(other.place, 'en', { numeric: true }) ||
        (one.poNumber ?? '').localeCompare(other.poNumber ?? '', 'en', { numeric: true }),
    );
}

export function itemTables(wording: Wording, items: ItemRow[]): Table[] {
  const { t, money } = wording;
  const hasHauls = items.some(({ jobId }) => jobId !== null);
  const groups = inGroups(items);
  const isOneOfMany = groups.length > 1;
  return groups.map(({ place, poNumber, items: group }) => ({
    title: place || (isOneOfMany ? t('books.itemKinds.other') : undefined),
    aside: poNumber && t('papers.poNumber', { number: poNumber }),
    columns: itemColumns(t, hasHauls),
    blocks: group.map((item) => itemRows(wording, item, hasHauls)),
    sum: isOneOfMany
      ? { label: t('papers.subtotal'), value: money(totalCents(group.flatMap(({ lines }) => lines.filter(isSale)))) }
      : undefined,
  }));
}
