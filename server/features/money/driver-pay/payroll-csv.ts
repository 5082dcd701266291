import type { TFunction } from 'i18next';
import { payParts } from '#shared/rules/money/driver-pay/line-words.ts';
import type { PayPeriod, PaySummary } from '#shared/schemas/money/driver-pay.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';

/** No total row, which a payroll service would take for a person. */
export function payrollCsv(t: TFunction, { from, to, sheets }: PayPeriod) {
  const columns: CsvColumn<PaySummary>[] = [
    // Not as text, which would turn the service's `00417` into a formula for Excel's sake.
    { heading: t('driverPay.payrollId'), value: (sheet) => sheet.payrollId },
    { heading: t('driverPay.driver'), text: (sheet) => sheet.name },
    { heading: t('reports.from'), value: () => from },
    { heading: t('reports.to'), value: () => to },
    ...(['gross', ...payParts, 'jobs', 'dryRuns'] as const).map((figure) => ({
      heading: t(`driverPay.figures.${figure}`),
      value: (sheet: PaySummary) => sheet[figure],
    })),
  ];
  return csvDownload(`payroll_${from}_${to}.csv`, columns, [sheets]);
}
