import type { TFunction } from 'i18next';
import type { Content } from 'pdfmake/interfaces.js';
import { stepsOfReport } from '#shared/rules/dispatch/inspection-steps.ts';
import { formatInstant } from '#shared/rules/views/receipt/rows.ts';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { Inspection } from '#shared/schemas/dispatch/inspections.ts';
import type { Letterhead } from '#server/db/schema/books.ts';
import { renderPdf } from '#server/files/pdf.ts';
import { signaturePicture } from '#server/files/signature-picture.ts';
import { colors, GAP, MARGIN, rule, smallHeading, tinted, WIDTH } from '../layout/look.ts';
import { marginLine } from '../layout/pages.ts';
import type { Pictures } from '../paper.ts';

const HALF = WIDTH / 2 - GAP;
const RESULT_WIDTH = 70;
const SIGNATURE_WIDTH = 130;
/** Three across, so that a job's seven fit on one page. */
const PHOTO = { width: (WIDTH - 2 * GAP) / 3, height: 180 };

type InspectionPrint = {
  t: TFunction;
  timeZone: string;
  company: Letterhead;
  report: Inspection;
  photos: { step: string; takenAt: string; fileHash: string | null }[];
  pictures: Pictures;
};

const subheading = (text: string): Content => ({ text, fontSize: 11, bold: true, margin: [0, 14, 0, 4] });

function heading({ t, timeZone, company, report }: InspectionPrint): Content[] {
  const movedTo = report.decisions.findLast(({ kind }) => kind === 'moved')?.unitNumber;
  const facts = [
    [t('driverInspection.form.truck'), report.unitNumber],
    [t('driverInspection.report.time'), formatInstant(report.reportedAt, timeZone)],
    [t('driverInspection.report.driver'), report.driverName],
    [
      t('driverInspection.report.odometer'),
      report.odometer === null ? '–' : `${report.odometer.toLocaleString('en-US')} mi`,
    ],
  ] as const;
  return [
    { text: t('inspections.print.title'), fontSize: 18, bold: true, color: colors.accent },
    { text: company.name, bold: true, marginTop: 4 },
    { text: company.address.replaceAll('\n', ', '), color: colors.grey, marginBottom: 8 },
    tinted(
      facts.map(([label, value]) => [smallHeading(label), { text: value, fontSize: 10, bold: true }]),
      WIDTH,
    ),
    movedTo ? { text: t('driverInspection.report.moved', { number: movedTo }), bold: true, marginTop: 6 } : [],
  ];
}

function checklist({ t, report: { parts, defects, isAllChecked } }: InspectionPrint): Content[] {
  const rows = parts.map((part): Content => {
    const result = defects.some((defect) => defect.part === part)
      ? { text: t('inspections.print.defect'), bold: true, color: colors.void }
      : { text: t(isAllChecked ? 'inspections.print.ok' : 'driverInspection.report.notChecked') };
    const name = { text: t(`driverInspection.parts.${part}`), width: HALF - RESULT_WIDTH };
    return [
      { columnGap: 0, columns: [name, { ...result, width: RESULT_WIDTH, alignment: 'right' }] },
      rule(HALF, [0, 2, 0, 3]),
    ];
  });
  const half = Math.ceil(rows.length / 2);
  const columns = [rows.slice(0, half), rows.slice(half)].map((stack) => ({ width: HALF, stack }));
  return [subheading(t('inspections.print.checklist')), { columnGap: 2 * GAP, columns }];
}

function defectList({ t, report: { defects } }: InspectionPrint): Content[] {
  const rows = defects.map(({ part, note, isUnsafe, isOpen }): Content => {
    const kind = t(`driverInspection.${isUnsafe ? 'unsafe' : 'minor'}`);
    const remark = isOpen ? `  (${t('inspections.report.open')})` : '';
    return {
      marginBottom: 4,
      columns: [
        { text: kind, width: 50, bold: true, color: isUnsafe ? colors.void : colors.grey },
        {
          width: WIDTH - 50,
          text: [
            { text: `${t(`driverInspection.parts.${part}`)}: `, bold: true },
            note,
            { text: remark, color: colors.grey },
          ],
        },
      ],
    };
  });
  return [subheading(t('inspections.columns.defects')), rows.length > 0 ? rows : t('driverInspection.noDefects')];
}

function signatures({ t, timeZone, report }: InspectionPrint): Content[] {
  const steps = stepsOfReport(report, t).map(({ title, remark, note, name, at, signature }): Content => {
    const words: Content[] = [
      { text: title, bold: true },
      remark ? { text: remark, color: colors.void } : [],
      note ?? [],
      { text: `${name} · ${formatInstant(at, timeZone)}`, color: colors.grey },
    ];
    const columns = [
      { width: WIDTH - SIGNATURE_WIDTH - GAP, stack: words },
      { width: SIGNATURE_WIDTH, stack: signature ? [signaturePicture(signature, SIGNATURE_WIDTH)] : [] },
    ];
    return { unbreakable: true, stack: [rule(WIDTH, [0, 2, 0, 5]), { columnGap: GAP, columns }] };
  });
  const awaited: Content = { text: t('inspections.report.awaitsReview'), italics: true, marginTop: 6 };
  return [subheading(t('inspections.print.signatures')), ...steps, report.state === 'to-review' ? awaited : []];
}

function photoPages({ t, timeZone, report, photos, pictures }: InspectionPrint): Content[] {
  if (photos.length === 0) return [];
  const frames = photos.map(({ step, takenAt, fileHash }) => {
    const picture: Content =
      fileHash && pictures.has(fileHash)
        ? { image: fileHash, fit: [PHOTO.width, PHOTO.height] }
        : tinted([t('inspections.print.photoLost')], PHOTO.width);
    const caption = { text: `${stepLabel(step, t)}\n${formatInstant(takenAt, timeZone)}`, marginBottom: 3 };
    return { width: PHOTO.width, stack: [caption, picture] };
  });
  const rows = frames.flatMap((_frame, index) => (index % 3 === 0 ? [frames.slice(index, index + 3)] : []));
  return [
    { text: t('inspections.print.photos', { id: report.jobId }), fontSize: 11, bold: true, pageBreak: 'before' },
    ...rows.map((columns) => ({ columns, columnGap: GAP, unbreakable: true, marginTop: 10 })),
  ];
}

export function renderInspection(print: InspectionPrint) {
  const { t, company, report, pictures } = print;
  const names = [
    t('driverInspection.truck', { number: report.unitNumber }),
    t('inspections.number', { id: report.id }),
  ];
  return renderPdf({
    info: { title: [t('inspections.print.title'), ...names].join(' · '), author: company.name },
    pageSize: 'LETTER',
    pageMargins: MARGIN,
    defaultStyle: { fontSize: 9, color: colors.ink },
    pictures,
    content: [heading, checklist, defectList, signatures, photoPages].flatMap((part) => part(print)),
    footer: (page, pages) => marginLine([company.name, ...names], t('papers.page', { page, pages }), 14),
  });
}
