import { reportBody } from './inspections.ts';

export const addTruck = (desk, number, fields = {}) => desk.ok.post('/api/trucks', { number, ...fields });

/** Each driver's unit number, by their name. */
export async function pairsOn(desk, day) {
  const { pairs } = await desk.ok.get(`/api/truck-days/${day}`);
  return Object.fromEntries(pairs.map(({ driverName, number }) => [driverName, number]));
}

/** A driver's report with no defects. */
export const reportOn = (driver, { number }, fields = {}) =>
  driver.ok.post('/api/inspections', reportBody(number, [], fields));
