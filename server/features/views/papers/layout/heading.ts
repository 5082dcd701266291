import type { Content } from 'pdfmake/interfaces.js';
import type { Labelled, Paper } from '../paper.ts';
import { addressLines, foldMarks, inWindow, windows } from './envelope.ts';
import { colors, MARGIN, PAGE, smallHeading, tinted, WIDTH } from './look.ts';

/** Right of the envelope's windows, however the sheet lies. */
const FACTS_WIDTH = 204;
const LOGO = { top: 30, height: 54 };
/** From the top margin to below the lower window. */
const ADDRESSES_HEIGHT = 150;

const factRow = ({ label, value }: Labelled): Content => ({
  margin: [8, 0, 8, 2],
  columns: [
    { text: label, width: 88, color: colors.grey },
    { text: value, width: FACTS_WIDTH - 104, alignment: 'right' },
  ],
});

function facts({ title, facts: rows, headline }: Paper): Content[] {
  const figure: Content = {
    columns: [
      { text: headline.label, width: 88, bold: true, marginTop: 3 },
      { text: headline.value, width: '*', bold: true, fontSize: 13, alignment: 'right' },
    ],
  };
  return [
    { text: title, fontSize: title.length > 22 ? 12 : 18, bold: true, color: colors.accent, alignment: 'right' },
    { stack: rows.map(factRow), margin: [0, 6, 0, 3] },
    tinted([figure], FACTS_WIDTH),
  ];
}

function remittance({ remitTo }: Paper): Content[] {
  if (!remitTo) return [];
  const lines = [remitTo.name, addressLines(remitTo.address).join(', ')].filter(Boolean);
  return [smallHeading(remitTo.label), { text: lines.join('\n'), marginTop: 1 }];
}

/** The top of a paper's first page. */
export function heading(paper: Paper, logo: string | undefined): Content[] {
  const { company, recipient, voided } = paper;
  const picture: Content[] = logo
    ? [
        {
          absolutePosition: { x: PAGE.width - MARGIN - FACTS_WIDTH, y: LOGO.top },
          columns: [
            { width: FACTS_WIDTH, stack: [{ image: logo, fit: [FACTS_WIDTH, LOGO.height], alignment: 'right' }] },
          ],
        },
      ]
    : [];
  const notice: Content[] = voided ? [{ text: voided.notice, bold: true, color: colors.void, marginTop: 8 }] : [];

  return [
    foldMarks(),
    inWindow(windows.sender, company.name, company.address),
    { ...smallHeading(recipient.label), absolutePosition: { x: MARGIN, y: windows.recipient.top - 16 } },
    inWindow(windows.recipient, recipient.name, recipient.address),
    ...picture,
    {
      columns: [
        {
          width: WIDTH - FACTS_WIDTH,
          marginRight: 24,
          stack: [{ text: ' ', marginTop: ADDRESSES_HEIGHT - 12 }, ...remittance(paper)],
        },
        { width: FACTS_WIDTH, marginTop: logo ? LOGO.top + LOGO.height + 8 - MARGIN : -22, stack: facts(paper) },
      ],
    },
    ...notice,
  ];
}
