import type { Content } from 'pdfmake/interfaces.js';
import { translator } from '#shared/i18n.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { renderPdf } from '#server/files/pdf.ts';
import { signaturePicture } from '#server/files/signature-picture.ts';
import { colors, GAP, MARGIN, rule, smallHeading, tinted, WIDTH } from '../layout/look.ts';
import { marginLine } from '../layout/pages.ts';
import type { Labelled, Pictures } from '../paper.ts';
import type { Block, ClaimPaper, Frame, Part, SignedBlock } from './claim-paper.ts';

const FRAME = { width: WIDTH / 2 - GAP, height: 240 };
const SIGNATURE_WIDTH = 170;
const COMPANY_WIDTH = 190;
const LABEL_WIDTH = 72;
const momentColors = { before: colors.accent, during: colors.grey, after: '#9c3d06', other: colors.grey };

const factRows = (facts: Labelled[], width: number): Content[] =>
  facts.map(({ label, value }) => ({
    marginBottom: 2,
    columnGap: 0,
    columns: [
      { text: label, width: LABEL_WIDTH, color: colors.grey },
      { text: value, width: width - LABEL_WIDTH },
    ],
  }));

function heading({ title, company, logo, address, facts, note }: ClaimPaper, pictures: Pictures): Content[] {
  const contact = [company.address, formatPhone(company.phone)].filter(Boolean);
  const picture: Content[] = logo && pictures.has(logo) ? [{ image: logo, fit: [150, 44], marginBottom: 4 }] : [];
  return [
    {
      columnGap: 2 * GAP,
      marginBottom: 10,
      columns: [
        {
          width: WIDTH - COMPANY_WIDTH - 2 * GAP,
          stack: [
            { text: title, fontSize: 18, bold: true, color: colors.accent },
            { text: address, fontSize: 13, bold: true, marginTop: 2 },
          ],
        },
        {
          width: COMPANY_WIDTH,
          alignment: 'right',
          stack: [
            ...picture,
            { text: company.name, bold: true },
            ...contact.map((text) => ({ text, color: colors.grey })),
          ],
        },
      ],
    },
    ...factRows(facts, WIDTH),
    { text: note, color: colors.grey, fontSize: 8, marginTop: 6 },
  ];
}

function frame({ moment, label, when, where, picture, missing }: Frame, pictures: Pictures) {
  const photo: Content =
    picture && pictures.has(picture)
      ? { image: picture, fit: [FRAME.width, FRAME.height] }
      : tinted([{ text: missing }], FRAME.width);
  return {
    width: FRAME.width,
    stack: [
      { ...smallHeading(label), fontSize: 9, color: momentColors[moment] },
      { text: when },
      { text: where, color: colors.grey, marginBottom: 3 },
      photo,
    ],
  };
}

function signed({ title, terms, signature, facts }: SignedBlock): Content[] {
  const width = WIDTH - SIGNATURE_WIDTH - 2 * GAP;
  return [
    { ...smallHeading(title), fontSize: 9, marginBottom: 3 },
    tinted([{ text: terms }], WIDTH),
    {
      marginTop: 4,
      columnGap: 2 * GAP,
      columns: [
        { width: SIGNATURE_WIDTH, stack: [signaturePicture(signature, SIGNATURE_WIDTH)] },
        { width, marginTop: 10, stack: factRows(facts, width) },
      ],
    },
  ];
}

function contentOf(block: Block, pictures: Pictures): Content[] {
  if ('note' in block) return [{ text: block.note, italics: true }];
  if ('signed' in block) return signed(block.signed);
  return [{ columnGap: 2 * GAP, columns: block.frames.map((each) => frame(each, pictures)) }];
}

function part({ title, details, blocks }: Part, pictures: Pictures): Content[] {
  const top: Content[] = [
    rule(WIDTH, [0, 6, 0, 6]),
    { text: title, fontSize: 12, bold: true },
    { text: details, color: colors.grey, marginBottom: 6 },
  ];
  return blocks.map((block, position) => ({
    stack: [...(position === 0 ? top : []), ...contentOf(block, pictures)],
    unbreakable: true,
    marginTop: 10,
  }));
}

export function renderClaim({ paper, pictures }: { paper: ClaimPaper; pictures: Pictures }) {
  const { title, address, company } = paper;
  const t = translator(paper.language);
  return renderPdf({
    info: { title: `${title} ${address}`, author: company.name },
    pageSize: 'LETTER',
    pageMargins: MARGIN,
    defaultStyle: { fontSize: 9, color: colors.ink },
    pictures,
    content: [...heading(paper, pictures), ...paper.parts.flatMap((each) => part(each, pictures))],
    footer: (page, pages) => marginLine([company.name, address], t('papers.page', { page, pages }), 14),
  });
}
