import type { TFunction } from 'i18next';
import type { Content, TableCell } from 'pdfmake/interfaces.js';
import { utilizationPercent } from '#shared/rules/work/stock-levels.ts';
import type { Deployment, DeploymentFilters } from '#shared/schemas/work/inventory.ts';
import { dayAt, dayOf, usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { renderPdf } from '#server/files/pdf.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';
import { EVERY_ROW } from '#server/http/paging.ts';
import { download } from '#server/http/reply.ts';
import { listDeployments } from './deployments.ts';
import { listStock } from './stock.ts';

/** Laying a PDF out holds up the server, so a longer list is left to the CSV. */
const MAX_PDF_ROWS = 1000;

const statusText = (t: TFunction, { status }: Deployment) =>
  status === 'completed' ? t('inventory.onSite') : t(`common.jobStatuses.${status}`);

const daysIfArrived = ({ status, daysOnSite }: Deployment) => (status === 'completed' ? daysOnSite : '');

export function inventoryCsv(context: Context, filters: DeploymentFilters, t: TFunction) {
  const rows = listDeployments(context, filters).rows(EVERY_ROW);
  const number: CsvColumn<Deployment> = { heading: t('containers.job.box'), text: (box) => box.containerNumber };
  const material: CsvColumn<Deployment> = { heading: t('materials.one'), text: (box) => box.material };
  const columns: CsvColumn<Deployment>[] = [
    { heading: t('inventory.customer'), text: (box) => box.customer },
    { heading: t('inventory.address'), text: (box) => box.address },
    { heading: t('inventory.size'), text: (box) => box.size },
    { heading: t('inventory.job'), value: (box) => box.jobId },
    { heading: t('inventory.status'), value: (box) => statusText(t, box) },
    { heading: t('inventory.deployedDate'), value: (box) => box.deployedDate },
    { heading: t('inventory.daysOnSite'), value: daysIfArrived },
    { heading: t('prices.includedDays'), value: (box) => box.includedDays },
    { heading: t('inventory.daysOverdue'), value: (box) => box.daysOverdue },
    { heading: t('inventory.runUp'), value: (box) => box.overdueCharge },
    { heading: t('inventory.nextService'), value: (box) => box.nextJob && dayOf(box.nextJob.scheduledDate) },
    ...(hasMaterials(context.db) ? [material] : []),
    ...(rows.some((box) => box.containerNumber) ? [number] : []),
  ];
  return csvDownload(`inventory-${dayAt(context.now, context.timeZone)}.csv`, columns, [rows]);
}

/** The columns from `firstFigure` on are aligned right. */
function table(widths: string[], firstFigure: number, headings: string[], rows: (string | number)[][]): Content {
  const cells = (row: (string | number)[], bold: boolean): TableCell[] =>
    row.map((value, column) => ({ text: String(value), bold, alignment: column < firstFigure ? 'left' : 'right' }));
  const body = [cells(headings, true), ...rows.map((row) => cells(row, false))];
  return { table: { headerRows: 1, dontBreakRows: true, widths, body }, layout: 'lightHorizontalLines' };
}

function stockTable(context: Context, t: TFunction) {
  const stock = listStock(context);
  const held = (['inRepair', 'loaded'] as const).filter((name) => stock.some((item) => item[name] > 0));
  const headings = [
    ...(['size', 'total', 'deployed'] as const).map((name) => t(`inventory.${name}`)),
    ...held.map((name) => t(`containers.held.${name}`)),
    t('inventory.available'),
    t('inventory.utilization'),
  ];
  const rows = stock.map((item) => {
    const figures = [item.totalCount, item.deployed, ...held.map((name) => item[name]), item.available];
    return [item.size, ...figures, `${utilizationPercent(item)}%`];
  });
  const figureWidth = `${64 / (headings.length - 1)}%`;
  return table(['36%', ...headings.slice(1).map(() => figureWidth)], 1, headings, rows);
}

function boxTable(boxes: Deployment[], t: TFunction) {
  const headings = ['customer', 'address', 'size', 'status', 'deployedDate', 'daysOnSite', 'runUp'] as const;
  const rows = boxes.map((box) => [
    box.customer,
    box.address,
    [box.size, box.containerNumber, box.material].filter(Boolean).join('\n'),
    statusText(t, box),
    usDate(box.deployedDate),
    daysIfArrived(box),
    box.daysOverdue > 0 ? formatAmount(box.overdueCharge) : '',
  ]);
  const widths = ['20%', '22%', '11%', '13%', '13%', '8%', '13%'];
  return table(
    widths,
    5,
    headings.map((name) => t(`inventory.${name}`)),
    rows,
  );
}

export async function inventoryPdf(context: Context, filters: DeploymentFilters, t: TFunction) {
  const today = dayAt(context.now, context.timeZone);
  const list = listDeployments(context, filters);
  const boxes = list.rows({ limit: MAX_PDF_ROWS, offset: 0 });
  const total = list.count();
  const { company, receipt } = readSettings(context.db);

  const content = await renderPdf({
    pageSize: receipt.paperSize,
    info: { title: t('inventory.report.title') },
    defaultStyle: { fontSize: 8.5 },
    footer: (page, pages) => ({ text: `${page} / ${pages}`, alignment: 'center' }),
    content: [
      { text: t('inventory.report.title'), fontSize: 18, bold: true },
      { text: `${company.name} · ${usDate(today)}`, marginBottom: 14 },
      stockTable(context, t),
      { text: t('inventory.byLocation'), fontSize: 12, bold: true, marginTop: 20 },
      {
        text: t(total > boxes.length ? 'inventory.report.cut' : 'inventory.report.listed', {
          shown: boxes.length,
          total,
        }),
        marginBottom: 6,
      },
      boxTable(boxes, t),
    ],
  });
  return download({ fileName: `inventory-${today}.pdf`, contentType: 'application/pdf', content });
}
