// What each job, box and series of one size was sold at, in dollars. It shares no code with the server.

/** The owners whose prices a piece of work may go by, the narrowest first. */
const ownersOf = { site: ['site', 'customer', 'standard'], customer: ['customer', 'standard'], standard: ['standard'] };

/** `applied` is in the order in which it happened. */
const termsOn = ({ terms, applied }, day) =>
  applied.filter(({ from }) => from <= day).reduce((sold, { change }) => change(sold), terms);

const withEach = (terms, names, valueOf) => ({
  ...terms,
  ...Object.fromEntries(names.map((name) => [name, valueOf(name)])),
});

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
  raise({ dollars, whose, raised }, from) {
    const entries = this.book.filter(
      ({ owner }) => whose === 'all' || (whose === 'standard') === (owner === 'standard'),
    );
    for (const entry of entries) entry.terms = withEach(entry.terms, raised, (name) => entry.terms[name] + dollars);
    if (from)
      this.apply(entries, from, (sold, book) => withEach(sold, raised, (name) => Math.max(sold[name], book[name])));
    return entries.length;
  }

  apply(entries, from, newTerms = (_sold, book) => book) {
    const isReached = (work) => entries.includes(this.#entryFor(work));
    const changeOf = (work) => {
      const { terms } = this.#entryFor(work);
      return (sold) => ({ ...newTerms(sold, terms), ...work.typed });
    };
    for (const job of this.waiting.filter(isReached)) if (job.day >= from) job.terms = changeOf(job)(job.terms);
    for (const work of [...this.series, ...this.boxes].filter(isReached)) {
      work.applied.push({ from, change: changeOf(work) });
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
