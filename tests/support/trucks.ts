import { systemContext } from '#server/services.ts';

export const addTruck = (desk, number, fields = {}) => desk.ok.post('/api/trucks', { number, ...fields });

/** Each driver's unit number, by their name. */
export async function pairsOn(desk, day) {
  const { pairs } = await desk.ok.get(`/api/truck-days/${day}`);
  return Object.fromEntries(pairs.map(({ driverName, number }) => [driverName, number]));
}

/** For what a driver's report sets off, without the report. */
export const contextOf = (company, { id, name, role }) => ({
  ...systemContext(company.server.services),
  actor: { id, name, role },
});
