// A series as the guide describes it: a list of visits, and a calendar that is read one day at a time.
import { addDays, daysBetween } from '#shared/values/dates.ts';

const dayNumber = (day) => Number(day.slice(8));
const isInNextMonth = (day, days) => addDays(day, days).slice(5, 7) !== day.slice(5, 7);
const apart = (first, second) => Math.abs(daysBetween(first, second));
const week = (day) => Math.ceil(dayNumber(day) / 7);
const gaps = {
  weekly: 7,
  biweekly: 14,
  'twice-weekly': 3.5,
  monthly: 30,
  'monthly-date': 30.4,
  'monthly-weekday': 30.4,
};

function isDate({ frequency, start }, day) {
  const since = daysBetween(start, day);
  if (since < 0) return false;
  if (frequency === 'twice-weekly') return since % 7 === 0 || since % 7 === 3;
  if (frequency === 'monthly-date') {
    return dayNumber(day) === dayNumber(start) || (dayNumber(day) < dayNumber(start) && isInNextMonth(day, 1));
  }
  if (frequency !== 'monthly-weekday') return since % gaps[frequency] === 0;
  return since % 7 === 0 && (week(start) === 5 ? isInNextMonth(day, 7) : week(day) === week(start));
}

function nearest(rule, day) {
  for (let days = 0; ; days += 1) {
    const date = [addDays(day, -days), addDays(day, days)].find((each) => isDate(rule, each));
    if (date) return date;
  }
}

export class SeriesModel {
  /** In the order of booking. `date` is the date of the rule that a visit stands for, and `day` is where it is. */
  visits = [];
  missed = [];
  end = null;
  isStopped = false;
  /** What the stopped visits cost, by date. */
  oldPrices = {};

  constructor({ today, start, frequency, price }) {
    Object.assign(this, { today, start, frequency, price });
    this.visits.push({ day: start, date: start, status: 'scheduled', price });
    this.book();
  }

  shown = () => this.visits.filter(({ status }) => status !== 'gone').toSorted((a, b) => a.day.localeCompare(b.day));
  waiting = () => this.shown().filter(({ status }) => status === 'scheduled');
  waitingAfter = (visit) => this.waiting().slice(this.waiting().indexOf(visit) + 1);
  kept = () => this.shown().filter(({ status }) => status !== 'cancelled');

  /** The rule's dates in a range of days that no visit stands for. */
  freeDates(from, through) {
    const standFor = (visit) => visit.date ?? (this.kept().includes(visit) ? visit.day : null);
    const taken = new Set(this.visits.map(standFor));
    return Array.from({ length: Math.max(0, daysBetween(from, through) + 1) }, (_unused, days) =>
      addDays(from, days),
    ).filter((day) => isDate(this, day) && !taken.has(day) && (!this.end || day <= this.end));
  }

  book() {
    const horizon = addDays(this.start > this.today ? this.start : this.today, 60);
    for (const day of this.isStopped ? [] : this.freeDates(this.today, horizon)) {
      this.visits.push({ day, date: day, status: 'scheduled', price: this.oldPrices[day] ?? this.price });
    }
  }

  wakeOn(today) {
    if (!this.isStopped) this.missed.push(...this.freeDates(this.today, addDays(today, -1)));
    this.today = today;
    this.book();
  }

  reprice(visit, price) {
    if (price === visit.price) return;
    this.oldPrices = {};
    for (const each of [this, visit, ...this.waitingAfter(visit)]) each.price = price;
  }

  /** What an end takes may be booked again, on the days that it had. */
  endOn(end, taken, status) {
    this.end = end;
    for (const visit of taken) {
      visit.status = status;
      if (visit.date === null || visit.date <= end) continue;
      if (visit.date < this.start) this.start = visit.date;
      visit.date = null;
    }
  }

  stop(visit) {
    const taken = [visit, ...this.waitingAfter(visit)];
    for (const { date, price } of taken) this.oldPrices[date] = price;
    const dayBefore = addDays(visit.day, -1);
    const lastDay = this.kept()[this.kept().indexOf(visit) - 1]?.day ?? dayBefore;
    const toCome = this.isStopped ? [] : this.freeDates(this.today, dayBefore);
    const end = toCome.findLast((day) => day > lastDay) ?? lastDay;
    this.endOn(this.end && this.end < end ? this.end : end, taken, 'cancelled');
    this.isStopped = toCome.length === 0;
    return taken.length;
  }

  /** False if it is refused. */
  changeDates(visit, { day = visit.day, frequency = this.frequency, end = this.end }) {
    const isNewRule = frequency !== this.frequency || end !== this.end;
    if (!isNewRule && day === visit.day) return true;
    const staysStopped = this.isStopped && !isNewRule;
    if (!staysStopped && end && end < day) return false;

    if (day !== visit.day || frequency !== this.frequency) this.move(visit, { start: day, frequency });
    this.isStopped = staysStopped;
    if (staysStopped) this.end = this.kept().at(-1).day;
    else this.endOn(end, end ? this.waiting().filter((each) => each.day > end) : [], 'gone');
    this.book();
    return true;
  }

  move(visit, rule) {
    const waiting = this.waitingAfter(visit);
    const closed = this.visits.filter(({ status, date }) => status !== 'scheduled' && date > visit.day);
    const later = this.visits.filter((each) => waiting.includes(each) || closed.includes(each));
    const from = visit.date && apart(visit.date, visit.day) < gaps[this.frequency] ? visit.date : visit.day;
    const [turnDays, ownDays] = [daysBetween(from, rule.start), daysBetween(visit.day, rule.start)];
    const wishes = later
      .map((each) => ({ each, wish: addDays(each.date ?? each.day, turnDays) }))
      .map(({ each, wish }) => ({ each, date: nearest(rule, wish), off: apart(wish, nearest(rule, wish)) }))
      .toSorted((a, b) => a.off - b.off || a.each.day.localeCompare(b.each.day));

    for (const each of this.visits) if (later.includes(each) || each.date >= rule.start) each.date = null;
    Object.assign(visit, { day: rule.start, date: rule.start });
    for (const { each, date } of wishes) {
      if (!this.visits.some((other) => other.date === date)) each.date = date;
      if (each.status !== 'scheduled') continue;
      if (!each.date && rule.frequency !== this.frequency) each.status = 'gone';
      else each.day = each.date ?? addDays(each.day, ownDays);
    }
    Object.assign(this, rule, { oldPrices: {} });
  }
}
