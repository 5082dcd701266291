// What the desk and the phones do with a load in the yard.
import { planMoves } from '#shared/rules/dispatch/route-order.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { readDay } from '#driver/outbox/day.ts';
import { listEntries } from '#driver/outbox/entries.ts';
import { listYardLoads } from '#driver/outbox/yard-dumps.ts';
import { loadedPhone } from './outbox.ts';
import { photoFile } from './records.ts';

export const loadsInYard = (desk) => desk.ok.get('/api/yard-dumps');

/** Drops a job's yard dump in a driver's column, as the board does, and gives the moves. */
export async function giveDump(desk, job, driver, { index, date = '' } = {}) {
  const board = await desk.ok.get(`/api/board?date=${date}`);
  const toDo = [...board.stops.filter(isOpen), ...board.yardDumps.filter(({ status }) => status === 'waiting')];
  const moves = planMoves(toDo, { jobIds: [job.id], driverId: driver?.id ?? null, index }, board.date);
  if (moves.length > 0) await desk.ok.post('/api/board/moves', { moves });
  return moves;
}

export async function yardPhone(company, person) {
  const phone = await loadedPhone(company, person);
  const subjectOf = ({ id, uuid }) => ({ type: 'load', id: uuid, label: `#${id}` });
  return Object.assign(phone, {
    person,
    leave: (job, fields = {}) => phone.complete(job, { loadedInYard: 'true', ...fields }),
    dump: (load, ticket = {}) =>
      phone.reportAbout(subjectOf(load), 'yard-dump', { ...ticket, dataEpoch: load.loadedInEpoch ?? '' }),
    ticketPhoto(load, variant = 0) {
      const photo = { bytes: new Uint8Array(photoFile(variant).bytes).buffer, type: 'image/jpeg', thumbnail: null };
      return phone.reportAbout(subjectOf(load), 'yard-photo', {}, photo);
    },
    async loads() {
      const day = await readDay(phone.database, person);
      return listYardLoads(day, await phone.stops(), await listEntries(phone.database, person));
    },
  });
}
