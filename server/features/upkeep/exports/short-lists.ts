import type { TFunction } from 'i18next';
import { can } from '#shared/permissions.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import type { BoxEntry } from '#shared/schemas/work/inventory.ts';
import { dayAt } from '#shared/values/dates.ts';
import { formatPhone } from '#shared/values/phone.ts';
import type { Context } from '#server/context.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export const userColumns = ({ timeZone }: Context, t: TFunction): CsvColumn<User>[] => [
  { heading: t('imports.fields.name'), text: (user) => user.name },
  { heading: t('imports.fields.phone'), text: (user) => formatPhone(user.username) },
  { heading: t('exports.headings.role'), text: (user) => t(`common.roles.${user.role}`) },
  { heading: t('exports.headings.added'), value: (user) => dayAt(user.createdAt, timeZone) },
];

const terms = ['price', 'includedTons', 'perExtraTon', 'includedDays', 'perExtraDay', 'dryRunFee'] as const;

export const priceColumns = (t: TFunction): CsvColumn<Price>[] => [
  { heading: t('prices.entry'), text: (price) => price.size },
  ...terms.map((term) => ({ heading: t(`prices.${term}`), value: (price: Price) => price[term] })),
];

export const boxEntryColumns = (t: TFunction): CsvColumn<BoxEntry>[] => [
  { heading: t('inventory.customer'), text: (entry) => entry.customer },
  { heading: t('inventory.address'), text: (entry) => entry.address },
  { heading: t('inventory.size'), text: (entry) => entry.size },
  { heading: t('inventory.entries.kind'), text: (entry) => t(`inventory.entries.kinds.${entry.kind}`) },
  { heading: t('inventory.entries.date'), value: (entry) => entry.date },
  { heading: t('inventory.entries.note'), text: (entry) => entry.note },
];

export function dumpSiteColumns({ actor }: Context, t: TFunction): CsvColumn<DumpSite>[] {
  const rates: CsvColumn<DumpSite>[] = [
    { heading: t('exports.headings.costPerTon'), value: (site) => site.costPerTon },
    { heading: t('exports.headings.minimumFee'), value: (site) => site.minimumFee },
  ];
  return [
    { heading: t('imports.fields.name'), text: (site) => site.name },
    { heading: t('imports.fields.address'), text: (site) => site.address },
    { heading: t('exports.headings.contact'), text: (site) => site.contactName },
    { heading: t('imports.fields.phone'), text: (site) => site.contactPhone },
    { heading: t('imports.fields.email'), text: (site) => site.contactEmail },
    { heading: t('exports.headings.hours'), text: (site) => site.operatingHours },
    ...(can(actor, 'billing.manage') ? rates : []),
    { heading: t('imports.fields.notes'), text: (site) => site.notes },
  ];
}
