import type { Content, ContentSection } from 'pdfmake/interfaces.js';
import { translator } from '#shared/i18n.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { renderPdf } from '#server/files/pdf.ts';
import type { Paper, Pictures, Print } from '../paper.ts';
import { heading } from './heading.ts';
import { colors, MARGIN, smallHeading, WIDTH } from './look.ts';
import { tablesAndTotals } from './tables.ts';

const TICKET = { width: WIDTH / 2 - 10, height: 280 };

/** A header or footer has room for two lines. */
const shortened = (text: string) => (text.length > 60 ? `${text.slice(0, 59)}…` : text).replaceAll('\n', ' ');

export const marginLine = (left: string[], right: string, top: number): Content => ({
  margin: [MARGIN, top, MARGIN, 0],
  color: colors.grey,
  fontSize: 8,
  columns: [
    { text: left.filter(Boolean).map(shortened).join('  ·  '), width: WIDTH - 140 },
    { text: right, width: 140, alignment: 'right' },
  ],
});

function ticketPages({ tickets }: Paper, pictures: Pictures): Content[] {
  if (!tickets) return [];
  const frames = tickets.photos.flatMap(({ caption, picture }) => {
    if (!picture || !pictures.has(picture)) return [];
    const photo: Content = { image: picture, fit: [TICKET.width, TICKET.height] };
    return { width: TICKET.width, stack: [{ text: caption, marginBottom: 4 }, photo] };
  });
  const missing = tickets.photos.filter(({ picture }) => !picture || !pictures.has(picture));
  const pairs = frames.flatMap((_frame, index) => (index % 2 === 0 ? [frames.slice(index, index + 2)] : []));
  return [
    { text: tickets.title, fontSize: 13, bold: true, color: colors.accent, pageBreak: 'before' },
    ...pairs.map((columns) => ({ columns, columnGap: 20, unbreakable: true, marginTop: 12 })),
    ...(missing.length > 0 ? [{ ...smallHeading(tickets.missing), margin: [0, 14, 0, 3] } satisfies Content] : []),
    ...missing.map(({ caption }) => caption),
  ];
}

function section(paper: Paper, pictures: Pictures): ContentSection {
  const { title, company, recipient, logo, voided } = paper;
  const t = translator(paper.language);

  // pdfmake counts the pages of the whole file. It asks for every header before any footer, which tells us our own.
  const pages = new Set<number>();
  return {
    section: [
      ...heading(paper, logo && pictures.has(logo) ? logo : undefined),
      ...tablesAndTotals(paper),
      ...ticketPages(paper, pictures),
    ],
    watermark: voided && { text: voided.mark, color: colors.void, opacity: 0.14, bold: true, fontSize: 130 },
    header(page) {
      pages.add(page);
      return pages.has(page - 1) ? marginLine([recipient.name], title, 30) : undefined;
    },
    footer(page) {
      const place = { page: page - Math.min(...pages) + 1, pages: pages.size };
      // It may lay the file out again, on other pages.
      if (place.page === place.pages) pages.clear();
      return marginLine([company.name, formatPhone(company.phone), company.website], t('papers.page', place), 14);
    },
  };
}

/** Each paper starts on a new page, and counts its own. */
export const renderPrint = ({ title, papers, pictures }: Print) =>
  renderPdf({
    info: { title, author: papers[0]?.company.name },
    pageSize: 'LETTER',
    pageMargins: MARGIN,
    defaultStyle: { fontSize: 9, color: colors.ink },
    pictures,
    content: papers.map((paper) => section(paper, pictures)),
  });
