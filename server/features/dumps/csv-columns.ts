import type { TFunction } from 'i18next';
import type { DumpRecord } from '#shared/schemas/dumps.ts';
import type { CsvColumn } from '#server/http/csv.ts';

export const dumpRecordColumns = (t: TFunction): CsvColumn<DumpRecord>[] => [
  { heading: t('dumps.order'), value: (job) => job.id },
  { heading: t('dumps.date'), value: (job) => job.serviceDate },
  { heading: t('inventory.customer'), text: (job) => job.customerName },
  { heading: t('inventory.address'), text: (job) => job.serviceAddress },
  { heading: t('dumps.serviceType'), text: (job) => t(`common.jobTypes.${job.type}`) },
  { heading: t('inventory.size'), text: (job) => job.dumpsterSize },
  { heading: t('dumps.revenue'), value: (job) => job.revenue },
  { heading: t('dumps.tonnage'), value: (job) => job.weight },
  { heading: t('dumps.scaleTicket'), text: (job) => job.scaleTicketNumber },
  { heading: t('dumps.facility'), text: (job) => job.dumpFacility },
  { heading: t('dumps.costPerTon'), value: (job) => job.dumpCostPerTon },
  { heading: t('dumps.dumpCost'), value: (job) => job.totalDumpCost },
  { heading: t('inventory.status'), text: (job) => t(`dumps.states.${job.dumpCostStatus ?? 'none'}`) },
  { heading: t('dumps.notes'), text: (job) => job.dumpCostNotes },
];
