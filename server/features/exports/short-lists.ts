import type { TFunction } from 'i18next';
import { can } from '#shared/permissions.ts';
import { dayAt } from '#shared/rules/dates.ts';
import { formatPhone } from '#shared/rules/phone.ts';
import type { DumpSite } from '#shared/schemas/locations.ts';
import type { User } from '#shared/schemas/users.ts';
import type { Context } from '#server/context.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export const userColumns = ({ timeZone }: Context, t: TFunction): CsvColumn<User>[] => [
  { heading: t('imports.fields.name'), text: (user) => user.name },
  { heading: t('imports.fields.phone'), text: (user) => formatPhone(user.username) },
  { heading: t('imports.headings.role'), text: (user) => t(`common.roles.${user.role}`) },
  { heading: t('imports.headings.added'), value: (user) => dayAt(user.createdAt, timeZone) },
];

export function dumpSiteColumns({ actor }: Context, t: TFunction): CsvColumn<DumpSite>[] {
  const rates: CsvColumn<DumpSite>[] = [
    { heading: t('imports.headings.costPerTon'), value: (site) => site.costPerTon },
    { heading: t('imports.headings.minimumFee'), value: (site) => site.minimumFee },
  ];
  return [
    { heading: t('imports.fields.name'), text: (site) => site.name },
    { heading: t('imports.fields.address'), text: (site) => site.address },
    { heading: t('imports.headings.contact'), text: (site) => site.contactName },
    { heading: t('imports.fields.phone'), text: (site) => site.contactPhone },
    { heading: t('imports.fields.email'), text: (site) => site.contactEmail },
    { heading: t('imports.headings.hours'), text: (site) => site.operatingHours },
    ...(can(actor, 'billing.manage') ? rates : []),
    { heading: t('imports.fields.notes'), text: (site) => site.notes },
  ];
}
