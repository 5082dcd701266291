export const labelSheetNames = ['5164', '5163', '5160'] as const;
export type LabelSheetName = (typeof labelSheetNames)[number];

type LabelSheet = {
  /** Avery's weatherproof film of the same layout. */
  weatherproof: string;
  columns: number;
  rows: number;
  width: number;
  height: number;
  left: number;
  columnPitch: number;
};

/** Avery's US Letter sheets, in inches. Rows touch each other, and begin half an inch down. */
export const labelSheets: Record<LabelSheetName, LabelSheet> = {
  5164: { weatherproof: '5524', columns: 2, rows: 3, width: 4, height: 10 / 3, left: 0.156, columnPitch: 4.1875 },
  5163: { weatherproof: '5523', columns: 2, rows: 5, width: 4, height: 2, left: 0.1625, columnPitch: 4.1875 },
  5160: { weatherproof: '5520', columns: 3, rows: 10, width: 2.625, height: 1, left: 0.156, columnPitch: 2.781 },
};

const TOP_MARGIN = 0.5;

/** One for each side of a box. */
export const MAX_LABEL_COPIES = 4;
/** In one PDF, which is laid out in memory. */
export const MAX_LABELS = 1000;

export const labelsPerSheet = (name: LabelSheetName) => labelSheets[name].columns * labelSheets[name].rows;

/** The top left corner of a sheet's label, counted from 0 and row by row. */
export function labelCorner(name: LabelSheetName, place: number) {
  const { columns, left, columnPitch, height } = labelSheets[name];
  return { x: left + (place % columns) * columnPitch, y: TOP_MARGIN + Math.floor(place / columns) * height };
}
