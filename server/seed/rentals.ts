import { addDays } from '#shared/values/dates.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Dice } from './dice.ts';
import { boxSizes, type BoxSize } from './made-up.ts';
import type { SeededCustomer, SeededSite } from './people.ts';

const BOXES_OUT = 130;
const REGULARS = 150;

type Box = { customer: SeededCustomer; site: SeededSite; size: BoxSize; since: string };

/** What a job is for. `box` is the one that it finds on site. */
export type Order = {
  type: JobType;
  customer?: SeededCustomer;
  site?: SeededSite;
  size?: BoxSize;
  destination?: SeededSite;
  box?: Box;
};

const sizesByShare = boxSizes.flatMap((size) => Array.from({ length: size.share }, () => size));

/** Plays the customers: it knows which boxes are out, so that each is delivered before it is picked up. */
export function createRentals(dice: Dice, addCustomer: (createdAt: string) => SeededCustomer) {
  const customers: SeededCustomer[] = [];
  // A box leaves this list while a job is planned on it, so no two jobs want the same one.
  const idleBoxes: Box[] = [];
  // One box to a site, so that "the oldest of its size" is always the box meant here.
  const takenSites = new Set<SeededSite>();
  let pickupsPlanned = 0;
  // Boxes that their customer forgets for weeks, each with the day that the customer calls.
  const forgottenUntil = new Map<Box, string>();

  function freeSite(day: string) {
    const regular = customers.length > 20 && dice.chance(0.85) ? dice.pick(customers.slice(-REGULARS)) : undefined;
    const site = regular?.sites.find((each) => !takenSites.has(each));
    if (regular && site) return { customer: regular, site };

    const customer = addCustomer(`${day}T12:00:00.000Z`);
    customers.push(customer);
    return { customer, site: dice.pick(customer.sites) };
  }

  function nextOrder(day: string): Order {
    for (const [box, until] of forgottenUntil) if (until <= day && forgottenUntil.delete(box)) idleBoxes.unshift(box);

    if (dice.chance(0.03)) return { type: 'inspection' };
    if (dice.chance(0.05)) return { type: 'live-load', ...freeSite(day) };

    // Mostly the older boxes.
    const index = Math.min(dice.between(0, idleBoxes.length), dice.between(0, idleBoxes.length));
    const box = idleBoxes[index];
    if (!box || box.since >= day || dice.chance(takenSites.size - pickupsPlanned < BOXES_OUT ? 0.4 : 0.1)) {
      const place = freeSite(day);
      takenSites.add(place.site);
      return { type: 'drop-off', ...place, size: dice.pick(sizesByShare) };
    }

    idleBoxes.splice(index, 1);
    const found = { customer: box.customer, site: box.site, size: box.size, box };
    const destination = dice.chance(0.08) ? box.customer.sites.find((site) => !takenSites.has(site)) : undefined;
    if (destination) {
      takenSites.add(destination);
      return { type: 'relocate', ...found, destination };
    }
    const type = dice.pick<JobType>(['pickup', 'pickup', 'exchange', 'exchange', 'dump-and-return']);
    if (type === 'pickup') pickupsPlanned++;
    return { type, ...found };
  }

  function complete({ type, customer, site, size, destination, box }: Order, day: string) {
    if (!customer || !site || !size) return;
    if (type === 'pickup') pickupsPlanned--;
    if (type === 'pickup' || destination) takenSites.delete(site);
    if (type === 'pickup') return;

    const standing = box && destination ? { ...box, site: destination } : { customer, site, size, since: day };
    if (dice.chance(0.015)) forgottenUntil.set(standing, addDays(day, dice.between(16, 40)));
    else idleBoxes.push(standing);
  }

  function cancel({ type, site, destination, box }: Order) {
    if (type === 'pickup') pickupsPlanned--;
    if (box) idleBoxes.unshift(box);
    const wanted = type === 'drop-off' ? site : destination;
    if (wanted) takenSites.delete(wanted);
  }

  return { nextOrder, complete, cancel };
}
