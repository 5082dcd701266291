// What a yard's jobs should come to, worked out on plain lists with none of the product's code.

const TODAY = '2027-03-20';
export const bookPrices = { '20-yard': 450, '40-yard': 550 };

const dayOf = (time) => time.slice(0, 10);
const daysBetween = (first, second) => (Date.parse(second) - Date.parse(first)) / 86_400_000;
const inOrderOf = (field) => (first, second) => first[field].localeCompare(second[field]) || first.id - second.id;
const isAt = (place) => (other) => other.customerId === place.customerId && other.address === place.address;
const hauls = (job) => job.type !== 'drop-off';
/** A follow-up that was a dry run too has handed the trip on to its own. */
const tripsAfter = (job) => (job.followUps ?? []).flatMap((next) => (next.dryRun ? tripsAfter(next) : next));
const isCalledOff = (job) => job.status === 'cancelled' && !job.dryRun;
const bookPriceOf = (job) => (job.type === 'pickup' ? 0 : bookPrices[job.size]);

/** Does the jobs in the order given. Gives the boxes that are left, and the box that each job hauled. */
function doJobs(jobs) {
  const boxes = [];
  const hauled = new Map();
  for (const job of jobs) {
    const since = dayOf(job.doneAt ?? job.bookedFor);
    const index = hauls(job) ? boxes.findIndex((box) => isAt(job)(box) && box.size === (job.takes ?? job.size)) : -1;
    if (index >= 0) hauled.set(job, boxes[index]);

    if (index >= 0 && job.type === 'dump-and-return') boxes[index] = { ...boxes[index], since, leftBy: job };
    else {
      if (index >= 0) boxes.splice(index, 1);
      const { id, customerId, address, size } = job;
      if (job.type !== 'pickup') boxes.push({ id, customerId, address, size, since, leftBy: job });
    }
  }
  return { boxes, hauled };
}

export class YardModel {
  jobs = [];
  /** Counts the changes, to tell which came first. */
  changes = 0;

  done() {
    return this.jobs.filter(({ status }) => status === 'completed').toSorted(inOrderOf('doneAt'));
  }

  boxes() {
    return doJobs(this.done()).boxes;
  }

  add(fields) {
    const job = { status: fields.doneAt ? 'completed' : 'scheduled', readyDay: dayOf(fields.bookedFor), ...fields };
    job.addedAt = job.changedAt = ++this.changes;
    job.price ??= bookPriceOf(job);
    this.jobs.push(job);
    this.chooseBox(job);
  }

  /** An exchange takes a box that it matches, or else the site's only size. */
  sizeToTake(job) {
    if (job.type !== 'exchange') return undefined;
    const booked = this.jobs.filter(({ status }) => status === 'scheduled').toSorted(inOrderOf('bookedFor'));
    const inOrder = [...this.done(), ...booked];
    const before = inOrder.slice(0, inOrder.indexOf(job));
    const sizes = new Set(
      doJobs(before)
        .boxes.filter(isAt(job))
        .map(({ size }) => size),
    );
    if (sizes.has(job.takes ?? job.size)) return job.takes;
    if (sizes.has(job.size)) return undefined;
    return sizes.size === 1 ? [...sizes][0] : job.takes;
  }

  chooseBox(job) {
    job.takes = this.sizeToTake(job);
  }

  /** An exchange is fitted again, unless the jobs that are booked before it point to another box. */
  complete(job, fields) {
    this.setStatus(job, 'scheduled');
    const asBooked = this.sizeToTake(job);
    this.setStatus(job, 'completed', fields);
    if (asBooked === this.sizeToTake(job)) job.takes = asBooked;
  }

  change(job, fields) {
    if (Object.entries(fields).some(([name, value]) => job[name] !== value)) job.changedAt = ++this.changes;
    Object.assign(job, fields);
  }

  changeWork(job, work) {
    const before = { ...job };
    this.change(job, work);
    if (job.type === before.type && job.size === before.size) return;
    if (before.price === bookPriceOf(before)) job.price = bookPriceOf(job);
    if (hauls(job) && !hauls(before)) job.readyDay = dayOf(job.bookedFor);
    this.chooseBox(job);
  }

  move(job, bookedFor, movedBy) {
    if (movedBy === 'customer' && dayOf(bookedFor) !== dayOf(job.bookedFor)) job.readyDay = dayOf(bookedFor);
    this.change(job, { bookedFor });
  }

  /** Undoing a dry run withdraws its follow-up, unless that has been worked on. */
  setStatus(job, status, fields = {}) {
    for (const trip of job.dryRun ? tripsAfter(job) : []) if (trip.status === 'scheduled') trip.status = 'cancelled';
    this.change(job, { status, dryRun: undefined, doneAt: undefined, ...fields });
  }

  /** `newId` is the number of the follow-up, should the job have no withdrawn one to bring back. */
  recordDryRun(job, reason, newId) {
    this.change(job, { status: 'cancelled', dryRun: reason });
    if (!tripsAfter(job).every(isCalledOff)) return;
    if (!job.followUps?.some(isCalledOff)) {
      this.jobs.push({ id: newId, status: 'cancelled' });
      job.followUps = [...(job.followUps ?? []), this.jobs.at(-1)];
    }

    const { customerId, address, type, size, takes, price } = job;
    const readyDay = reason === 'truck-trouble' ? job.readyDay : TODAY;
    const trip = { customerId, address, type, size, takes, price, readyDay };
    this.change(job.followUps.findLast(isCalledOff), { ...trip, status: 'scheduled', bookedFor: `${TODAY}T09:00` });
  }

  /** A follow-up that was set back to Scheduled after its dry run was undone is a trip too many. */
  extraFollowUps() {
    return this.jobs
      .flatMap((job) => (job.status === 'cancelled' ? [] : (job.followUps ?? [])))
      .filter(({ status }) => status === 'scheduled')
      .map(({ id }) => id);
  }

  isBillable = (job) => job.status === 'completed' || job.dryRun === 'blocked';

  /** In dollars: two tons and seven days are included, then $80 a ton and $15 a day. A dry run is $125. */
  workOut(job) {
    if (job.dryRun) return { 'dry-run': 125 };
    if (!hauls(job)) return { base: job.price };
    const box = doJobs(this.done()).hauled.get(job);
    const days = box ? Math.min(daysBetween(box.since, dayOf(job.doneAt)), daysBetween(box.since, job.readyDay)) : 0;
    return {
      base: job.price,
      'extra-tons': Math.max(0, (job.tons ?? 0) - 2) * 80,
      'extra-days': Math.max(0, days - 7) * 15,
    };
  }

  lines = (job) => job.bill ?? { ...this.workOut(job), ...job.clerksLines };

  total = (job) => Object.values(this.lines(job)).reduce((sum, amount) => sum + amount, 0);

  bill(job, fee) {
    job.clerksLines = { ...job.clerksLines, fee: (job.clerksLines?.fee ?? 0) + fee };
    this.change(job, { bill: this.lines(job) });
  }

  /** Days that have come up since the bill, through a change to another job, stay off it until a clerk adds them. */
  reopenBill(job) {
    if (!job.bill['extra-days'] && this.workOut(job)['extra-days']) job.clerksLines['extra-days'] = 0;
    this.change(job, { bill: undefined });
  }

  merge(fromId, toId) {
    for (const job of this.jobs) if (job.customerId === fromId) this.change(job, { customerId: toId });
  }

  /** Gives whether it may be undone: not once any of its jobs has been changed, or has had its box hauled. */
  undoImport(importId) {
    const isImported = (job) => job.importId === importId;
    const isChanged = this.jobs.some((job) => isImported(job) && job.changedAt > job.addedAt);
    const isBuiltOn = [...doJobs(this.done()).hauled].some(
      ([job, { leftBy }]) => isImported(leftBy) && !isImported(job) && job.changedAt > leftBy.addedAt,
    );
    if (isChanged || isBuiltOn) return false;
    this.jobs = this.jobs.filter((job) => job.importId !== importId);
    return true;
  }
}
