import type { TFunction } from 'i18next';
import { can } from '#shared/permissions.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import type { BoxEntry } from '#shared/schemas/work/inventory.ts';
import { pointOf } from '#shared/values/coordinates.ts';
import { dayAt } from '#shared/values/dates.ts';
import { openingLines } from '#shared/values/opening-hours.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { typedPoint } from '#shared/values/typed-point.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export const userColumns = ({ timeZone }: Context, t: TFunction): CsvColumn<User>[] => [
  { heading: t('imports.fields.name'), text: (user) => user.name },
  { heading: t('imports.fields.phone'), text: (user) => formatPhone(user.username) },
  { heading: t('exports.headings.role'), text: (user) => t(`common.roles.${user.role}`) },
  { heading: t('exports.headings.added'), value: (user) => dayAt(user.createdAt, timeZone) },
];

const materialColumn = (db: Db, t: TFunction): CsvColumn<{ material?: string | null }>[] =>
  hasMaterials(db) ? [{ heading: t('imports.fields.material'), text: ({ material }) => material }] : [];

const terms = ['price', 'includedTons', 'perExtraTon', 'includedDays', 'perExtraDay', 'dryRunFee'] as const;

export const priceColumns = (db: Db, t: TFunction): CsvColumn<Price>[] => [
  { heading: t('prices.entry'), text: (price) => price.size },
  ...terms.map((term) => ({ heading: t(`prices.${term}`), value: (price: Price) => price[term] })),
  ...materialColumn(db, t),
];

export const boxEntryColumns = (db: Db, t: TFunction): CsvColumn<BoxEntry>[] => [
  { heading: t('inventory.customer'), text: (entry) => entry.customer },
  { heading: t('inventory.address'), text: (entry) => entry.address },
  { heading: t('inventory.size'), text: (entry) => entry.size },
  { heading: t('inventory.entries.kind'), text: (entry) => t(`inventory.entries.kinds.${entry.kind}`) },
  { heading: t('inventory.entries.date'), value: (entry) => entry.date },
  { heading: t('inventory.entries.note'), text: (entry) => entry.note },
  ...materialColumn(db, t),
];

/** One for each material and way of charging that some dump has. Only those who see dump costs get the rates at all. */
function materialRateColumns(sites: DumpSite[], t: TFunction) {
  const rates = sites.flatMap((site) => site.materialRates ?? []);
  const headings = { costPerTon: 'exports.headings.perTonOf', costPerLoad: 'exports.headings.perLoadOf' } as const;
  return [...Map.groupBy(rates, ({ material }) => material)].flatMap(([name, ofMaterial]) =>
    (['costPerTon', 'costPerLoad'] as const)
      .filter((way) => ofMaterial.some((rate) => rate[way] !== null))
      .map((way): CsvColumn<DumpSite> => ({
        heading: t(headings[way], { name }),
        value: (site) => site.materialRates?.find(({ material }) => material === name)?.[way],
      })),
  );
}

/** What a day's plan goes by. */
const routeColumns = (t: TFunction) => [
  {
    heading: t('dumpSites.hours.open'),
    text: ({ openingHours }: DumpSite) => openingHours && openingLines(openingHours, t).join('; '),
  },
  {
    heading: t('dumpSites.materials.takesOnly'),
    text: ({ materials = [] }: DumpSite) => materials.map(({ name }) => name).join('; '),
  },
  {
    heading: t('addresses.pin.coordinates'),
    text(site: DumpSite) {
      const point = pointOf(site);
      return point && typedPoint(point);
    },
  },
];

export function dumpSiteColumns({ actor }: Context, sites: DumpSite[], t: TFunction): CsvColumn<DumpSite>[] {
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
    ...materialRateColumns(sites, t),
    ...routeColumns(t).filter(({ text }) => sites.some(text)),
  ];
}
