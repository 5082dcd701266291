// What each job, box and series of one size was sold at, in dollars. It shares no code with the server.

/** The owners whose prices a piece of work may go by, the narrowest first. */
const ownersOf = { site: ['site', 'customer', 'standard'], customer: ['customer', 'standard'], standard: ['standard'] };

/** `applied` is in the order in which it happened, so the last that has begun wins. */
const termsOn = ({ terms, applied }, day) => applied.findLast(({ from }) => from <= day)?.terms ?? terms;

export class PriceModel {
  jobs = [];
  series = [];
  boxes = [];

  constructor(today, terms) {
    this.today = today;
    this.book = [{ owner: 'standard', material: null, terms }];
  }

  get waiting() {
    return this.jobs.filter((job) => !job.isDone);
  }

  #find = (owner, material) => this.book.find((entry) => entry.owner === owner && entry.material === material);

  #entryFor({ owner, material }) {
    return ownersOf[owner].flatMap((one) => [this.#find(one, material), this.#find(one, null)]).find(Boolean);
  }

  #sell = (work) => ({ ...work, terms: { ...this.#entryFor(work).terms, ...work.typed }, applied: [] });

  setPrice({ owner, material }, terms) {
    const entry = this.#find(owner, material);
    if (entry) entry.terms = terms;
    else this.book.push({ owner, material, terms });
  }

  /** Gives the number of prices raised. */
  raise(dollars, whose, from) {
    const entries = this.book.filter(
      ({ owner }) => whose === 'all' || (whose === 'standard') === (owner === 'standard'),
    );
    for (const entry of entries) {
      entry.terms = { price: entry.terms.price + dollars, perExtraTon: entry.terms.perExtraTon + dollars };
    }
    if (from) this.apply(entries, from);
    return entries.length;
  }

  apply(entries, from) {
    const isReached = (work) => entries.includes(this.#entryFor(work));
    for (const job of this.waiting.filter(isReached)) if (job.day >= from) job.terms = this.#sell(job).terms;
    for (const work of [...this.series, ...this.boxes].filter(isReached)) {
      work.applied.push({ from, terms: this.#sell(work).terms });
    }
  }

  addJob(id, work) {
    this.jobs.push({ id, ...this.#sell(work) });
  }

  addSeries(id, work) {
    this.series.push({ id, ...this.#sell(work) });
  }

  deliver(job) {
    job.isDone = true;
    this.boxes.push({ ...job, applied: [] });
  }

  /** Takes a box away today, and gives what a ton over costs. */
  haul(box) {
    this.boxes = this.boxes.filter((other) => other !== box);
    return termsOn(box, this.today).perExtraTon;
  }

  termsOf({ id, seriesId, scheduledDate }) {
    const series = this.series.find((one) => one.id === seriesId);
    return series ? termsOn(series, scheduledDate.slice(0, 10)) : this.jobs.find((job) => job.id === id).terms;
  }
}
