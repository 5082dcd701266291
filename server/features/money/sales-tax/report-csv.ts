import type { TFunction } from 'i18next';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { SalesTaxReport, TaxFigures } from '#shared/schemas/money/sales-tax.ts';
import { fromAmount } from '#shared/values/money.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';

type Row = Partial<TaxFigures & Pick<SalesTaxReport, 'sales'>>;

const figures = ['taxableSales', 'exemptSales', 'untaxedSales', 'tax', 'sales'] as const;

/** Each row names the period, so that the files of several can be pasted together. */
export function salesTaxCsv(t: TFunction, report: SalesTaxReport, { from, to }: ServicePeriod) {
  const { taxes, unassignedTax, sales, exemptSales, tax, awaitingJobs, notInvoiced } = report;
  const total: Row = { name: t('salesTax.total'), sales, exemptSales, tax };
  const unassigned = fromAmount(unassignedTax) === 0 ? [] : [{ name: t('salesTax.unassigned'), tax: unassignedTax }];

  const columns: CsvColumn<Row>[] = [
    { heading: t('reports.from'), value: () => from },
    { heading: t('reports.to'), value: () => to },
    { heading: t('salesTax.figures.name'), text: (row) => row.name },
    { heading: t('salesTax.percentHeading'), value: (row) => row.percent },
    ...figures.map((figure) => ({ heading: t(`salesTax.figures.${figure}`), value: (row: Row) => row[figure] })),
    { heading: t('salesTax.awaitingHeading'), value: (row) => (row === total ? awaitingJobs : null) },
  ];
  if (notInvoiced) {
    columns.push({
      heading: t('salesTax.notInvoicedHeading'),
      value: (row) => (row === total ? notInvoiced.jobs : null),
    });
  }
  const fileName = `${['sales-tax', from, to].filter(Boolean).join('_')}.csv`;
  return csvDownload(fileName, columns, [[...taxes, ...unassigned, total]]);
}
