import type { Column, Content, TableCell } from 'pdfmake/interfaces.js';
import type { Settings } from '#shared/schemas/platform/settings.ts';
import type { Receipt, ReceiptRow } from '#shared/schemas/views/receipts.ts';
import type { PdfDefinition } from '#server/files/pdf.ts';
import { signaturePicture } from '#server/files/signature-picture.ts';

/** `jpeg` is null for a picture that cannot be had, and the caption then says so. */
export type ProofPhoto = { caption: string; jpeg: Buffer | null };

type Extras = {
  paperSize: Settings['receipt']['paperSize'];
  logo: Buffer | null;
  proof: { title: string; photos: ProofPhoto[] };
};

const INK = '#14232b';
const GREY = '#55636b';
const LINE = '#c9d1d5';

const LOGO = 'logo';
const photoName = (index: number) => `photo-${index}`;

function heading({ company, title, copy, number }: Receipt, logo: Buffer | null): Content {
  const picture: Column[] = logo ? [{ width: 'auto', stack: [{ image: LOGO, fit: [110, 52] }] }] : [];
  const details = company.details.map((text) => ({ text, color: GREY }));
  return {
    columnGap: 12,
    columns: [
      ...picture,
      { width: logo ? 230 : 340, stack: [{ text: company.name, fontSize: 15, bold: true }, ...details] },
      {
        width: '*',
        alignment: 'right',
        stack: [
          { text: title, fontSize: 15, bold: true },
          { text: copy, color: GREY },
          { text: number, color: GREY },
        ],
      },
    ],
  };
}

function cells(row: ReceiptRow): TableCell[] {
  switch (row.kind) {
    case 'fact':
      return [{ text: row.label, color: GREY }, { text: row.value, colSpan: 2 }, ''];
    case 'amount':
    case 'total': {
      const look = row.kind === 'total' ? { bold: true, fontSize: 12, fillColor: '#eef2f4' } : {};
      return [{ text: row.label, colSpan: 2, ...look }, '', { text: row.value, alignment: 'right', ...look }];
    }
    case 'notice':
      return [{ text: row.value, bold: true, colSpan: 3 }, '', ''];
    case 'detail':
      return [{ text: row.value, color: GREY, marginLeft: 10, colSpan: 3 }, '', ''];
    case 'item':
      return [{ ul: [row.value], colSpan: 3 }, '', ''];
  }
}

function section({ title, rows, signature }: Receipt['sections'][number]): Content {
  const table = sectionTable(title, rows);
  if (!signature) return table;
  return { stack: [table, { ...signaturePicture(signature, 170), marginTop: 4 }], unbreakable: true };
}

function sectionTable(title: string, rows: ReceiptRow[]): Content {
  return {
    marginTop: 9,
    table: {
      headerRows: 1,
      widths: ['28%', '52%', '20%'],
      body: [[{ text: title.toUpperCase(), bold: true, fontSize: 9, colSpan: 3 }, '', ''], ...rows.map(cells)],
    },
    layout: {
      hLineWidth: (index) => (index === 1 ? 0.75 : 0),
      hLineColor: LINE,
      vLineWidth: () => 0,
      paddingLeft: () => 0,
      paddingRight: () => 0,
      paddingTop: (index) => (index === 1 ? 4 : 1),
      paddingBottom: () => 1,
    },
  };
}

function proofPages({ title, photos }: Extras['proof']): Content[] {
  if (photos.length === 0) return [];
  const frames = photos.map(({ caption, jpeg }, index) => {
    const picture: Content[] = jpeg ? [{ image: photoName(index), fit: [235, 260], marginBottom: 3 }] : [];
    return { width: '50%', stack: [...picture, { text: caption, color: GREY, fontSize: 9, marginRight: 14 }] };
  });
  const pairs = frames.flatMap((_frame, index) => (index % 2 === 0 ? [frames.slice(index, index + 2)] : []));
  return [
    { text: title, fontSize: 15, bold: true, pageBreak: 'before' },
    ...pairs.map((columns) => ({ columns, unbreakable: true, marginTop: 12 })),
  ];
}

export function pdfLayout(receipt: Receipt, { paperSize, logo, proof }: Extras): PdfDefinition {
  const pictures = new Map(proof.photos.flatMap(({ jpeg }, index) => (jpeg ? [[photoName(index), jpeg]] : [])));
  if (logo) pictures.set(LOGO, logo);
  return {
    info: { title: `${receipt.title} ${receipt.number}`, author: receipt.company.name },
    pageSize: paperSize,
    pageMargins: [48, 40, 48, 52],
    defaultStyle: { fontSize: 9.5, color: INK },
    pictures,
    content: [heading(receipt, logo), ...receipt.sections.map(section), ...proofPages(proof)],
    footer: (page, pageCount) => ({
      text: [...receipt.footer, ...(pageCount > 1 ? [`${page}/${pageCount}`] : [])].join('  ·  '),
      alignment: 'center',
      color: GREY,
      fontSize: 8,
      marginTop: 14,
    }),
  };
}
