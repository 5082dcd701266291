// A truck for each driver, and a spare one that is grounded.
import { randomUUID } from 'node:crypto';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Actor, Context } from '../context.ts';
import { receiveReport } from '../features/dispatch/inspections/index.ts';
import { addDeskReading, addDue, createTruck } from '../features/records/trucks/index.ts';

const SCRAWL = '90,190 130,80 160,190 200,110 240,180 290,130 350,165 500,120';

function addTruck(context: Context, index: number, usualDriverId?: number) {
  const { now, timeZone } = context;
  const number = String(index + 1);
  const miles = 61_200 + 17_350 * index;
  const id = createTruck(context, { number, description: 'Roll-off', plate: `DEMO-${100 + index}`, usualDriverId });
  addDeskReading(context, id, { miles, isConfirmed: true }, now.toISOString());
  const dueDay = addDays(dayAt(now, timeZone), 12 + 31 * index);
  addDue(context, id, { name: 'Registration', dueDay, everyMonths: 12, keepsDate: true });
  addDue(context, id, { name: 'Oil and filters', dueMiles: miles + 9500 - 920 * index, everyMiles: 10_000 });
  return { unitNumber: number, odometer: miles };
}

export function seedTrucks(context: Context, drivers: Actor[]) {
  for (const [index, driver] of drivers.entries()) addTruck(context, index, driver.id);
  const spare = addTruck(context, drivers.length);
  const defects = [{ part: 'cable' as const, note: 'Frayed near the hook', isUnsafe: true }];
  const report = { ...spare, uuid: randomUUID(), isAllChecked: true, defects, signature: SCRAWL };
  if (drivers[0]) receiveReport({ ...context, actor: drivers[0] }, report);
}
