const shortNumber = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** For a chart's axis: `1.5K`, or `-$1.5K`. */
export const formatShort = (value: number, unit = '') =>
  (value < 0 ? '-' : '') + unit + shortNumber.format(Math.abs(value));
