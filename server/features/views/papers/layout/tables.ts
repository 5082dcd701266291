import type { Content, ContentColumns } from 'pdfmake/interfaces.js';
import type { Column, Labelled, Paper, Row, Table, Total } from '../paper.ts';
import { colors, GAP, rule, smallHeading, tinted, WIDTH } from './look.ts';

const TOTALS_WIDTH = 270;
const AMOUNT_WIDTH = 84;
const INNER_WIDTH = WIDTH - 2 * GAP;
/** More rows than this run over pages. Kept together, they would leave a page all but empty. */
const MAX_ROWS_TOGETHER = 15;

function widthsOf(columns: Column[]) {
  const taken = columns.reduce((sum, { width = 0 }) => sum + width + GAP, -GAP);
  return columns.map(({ width }) => width ?? INNER_WIDTH - taken);
}

function row(columns: Column[], { cells, remark, look }: Row): Content {
  const widths = widthsOf(columns);
  const wide = columns.findIndex(({ width }) => !width);
  // The wide column runs on over the empty ones after it, which keeps a line's arithmetic on one line.
  const next = cells.findIndex((text, index) => index > wide && (text !== '' || index === cells.length - 1));
  const wideWidth = widths.slice(wide, next).reduce((sum, width) => sum + width + GAP, -GAP);

  return {
    margin: [GAP, look === 'detail' ? 1 : 0, GAP, 0],
    columnGap: GAP,
    columns: cells.flatMap((text, index): ContentColumns['columns'] => {
      if (index > wide && index < next) return [];
      if (index !== wide)
        return [{ text, width: widths[index], alignment: columns[index]?.isFigure ? 'right' : 'left' }];
      const words = [{ text, bold: look === 'lead' }, ...(remark ? [{ text: `  ${remark}`, color: colors.grey }] : [])];
      return [{ width: wideWidth, stack: [{ text: words, marginLeft: look === 'detail' ? GAP : 0 }] }];
    }),
  };
}

function tableHeading({ title, aside, columns }: Table): Content[] {
  const widths = widthsOf(columns);
  const asideWidth = aside ? 160 : 0;
  const band: Content = {
    bold: true,
    columns: [
      { text: title ?? '', width: INNER_WIDTH - asideWidth },
      { text: aside ?? '', width: asideWidth, alignment: 'right' },
    ],
  };
  return [
    ...(title || aside ? [tinted([band], WIDTH)] : []),
    {
      margin: [GAP, 4, GAP, 0],
      columnGap: GAP,
      columns: columns.map(({ heading, isFigure }, index) => ({
        ...smallHeading(heading),
        width: widths[index],
        alignment: isFigure ? 'right' : 'left',
      })),
    },
    rule(WIDTH, [0, 3, 0, 0], colors.ink),
  ];
}

const amountRow = ({ label, value }: Labelled, width: number): ContentColumns => ({
  columns: [
    { text: label, width: width - 2 * GAP - AMOUNT_WIDTH },
    { text: value, width: AMOUNT_WIDTH, alignment: 'right' },
  ],
});

function total(line: Total): Content {
  const amounts = amountRow(line, TOTALS_WIDTH);
  if (line.look === 'final')
    return { ...tinted([{ ...amounts, bold: true, fontSize: 11 }], TOTALS_WIDTH), marginTop: 3 };
  const isSum = line.look === 'sum';
  return [...(isSum ? [rule(TOTALS_WIDTH, [0, 1, 0, 3])] : []), { ...amounts, bold: isSum, margin: [GAP, 0, GAP, 3] }];
}

function closing({ strip, totals, notes }: Paper): Content[] {
  const boxes = strip?.map(({ label, value }): Content => ({
    alignment: 'center',
    stack: [smallHeading(label), { text: value, marginTop: 2 }],
  }));
  return [
    ...(boxes ? [{ ...tinted(boxes, WIDTH), marginTop: 14 }] : []),
    {
      marginTop: 14,
      columns: [
        {
          width: WIDTH - TOTALS_WIDTH,
          stack: notes.map((text) => ({ text, color: colors.grey, margin: [GAP, 0, 24, 6] })),
        },
        { width: TOTALS_WIDTH, stack: totals.map(total) },
      ],
    },
  ];
}

/** Its heading is repeated on every page that it reaches. `after` shares a page with its last block. */
function table(source: Table, after: Content[]): Content {
  const { columns, blocks, sum } = source;
  const subtotal: Content[] = sum
    ? [{ ...amountRow(sum, WIDTH), alignment: 'right', bold: true, margin: [GAP, 4, GAP, 0] }]
    : [];
  const body = blocks.flatMap((block) => {
    const parts = block.length > MAX_ROWS_TOGETHER ? block.map((each) => [each]) : [block];
    return parts.map((rows, index): Content[] => [
      { stack: rows.map((each) => row(columns, each)), marginTop: index === 0 ? 4 : 1 },
      ...(index === parts.length - 1 ? [rule(WIDTH, [0, 4, 0, 0])] : []),
    ]);
  });
  body.at(-1)?.push(...subtotal, ...after);
  return {
    marginTop: 12,
    table: {
      widths: [WIDTH],
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      body: [tableHeading(source), ...body].map((stack) => [{ stack }]),
    },
    layout: {
      hLineWidth: () => 0,
      vLineWidth: () => 0,
      paddingLeft: () => 0,
      paddingRight: () => 0,
      paddingTop: () => 0,
      paddingBottom: () => 0,
    },
  };
}

export function tablesAndTotals(paper: Paper) {
  const { tables, totals } = paper;
  if (totals.length > MAX_ROWS_TOGETHER) return [...tables.map((each) => table(each, [])), ...closing(paper)];
  return tables.map((each, index) => table(each, index === tables.length - 1 ? closing(paper) : []));
}
