/** For a box with no included days to go by. */
export const LONG_STAY_DAYS = 14;

type Stock = { totalCount: number; deployed: number; available: number };

const LOW_STOCK_BOXES = 5;

export function utilizationPercent({ totalCount, deployed }: Stock) {
  return totalCount === 0 ? 0 : Math.round((deployed * 100) / totalCount);
}

export function utilizationColour(percent: number) {
  if (percent >= 90) return 'red';
  if (percent >= 75) return 'orange';
  return percent >= 50 ? 'yellow' : 'green';
}

export const isLowStock = ({ available }: Stock) => available <= LOW_STOCK_BOXES;

export function stockLevel(stock: Stock) {
  const { totalCount, available } = stock;
  const isAtMost = (percent: number) => available * 100 <= totalCount * percent;
  if (isAtMost(10)) return 'critical';
  if (isAtMost(25) || isLowStock(stock)) return 'low';
  return isAtMost(50) ? 'medium' : 'good';
}

export function daysOnSiteColour(days: number) {
  if (days > 30) return 'red';
  return days > LONG_STAY_DAYS ? 'orange' : undefined;
}
