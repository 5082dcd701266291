import type { TFunction } from 'i18next';
import type { DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export const dumpRecordColumns = (t: TFunction): CsvColumn<DumpRecord>[] => [
  { heading: t('dumpCosts.order'), value: (job) => job.id },
  { heading: t('dumpCosts.date'), value: (job) => job.serviceDate },
  { heading: t('inventory.customer'), text: (job) => job.customerName },
  { heading: t('inventory.address'), text: (job) => job.serviceAddress },
  { heading: t('dumpCosts.serviceType'), text: (job) => t(`common.jobTypes.${job.type}`) },
  { heading: t('inventory.size'), text: (job) => job.dumpsterSize },
  { heading: t('dumpCosts.revenue'), value: (job) => job.revenue },
  { heading: t('dumpCosts.tonnage'), value: (job) => job.weight },
  { heading: t('dumpCosts.scaleTicket'), text: (job) => job.scaleTicketNumber },
  { heading: t('dumpCosts.facility'), text: (job) => job.dumpFacility },
  { heading: t('dumpCosts.costPerTon'), value: (job) => job.dumpCostPerTon },
  { heading: t('dumpCosts.dumpCost'), value: (job) => job.totalDumpCost },
  { heading: t('inventory.status'), text: (job) => t(`dumpCosts.states.${job.dumpCostStatus ?? 'none'}`) },
  { heading: t('dumpCosts.notes'), text: (job) => job.dumpCostNotes },
];
