// What the clerk has ticked and typed, and the tickets that it comes to.
import { sumBy } from 'es-toolkit/math';
import type { ShownLoad } from '#shared/schemas/money/landfill-statements.ts';
import { readCents } from '#shared/values/money.ts';
import { TONS_OR_POUNDS } from '#shared/values/weight.ts';

/** A load is ticked when it has a mark. A blank figure is the same as ours. */
export type Mark = { weight: string; amount: string };
export type Marks = Record<number, Mark | undefined>;
export const TICK: Mark = { weight: '', amount: '' };

/** A ticket that we lack. */
export type Extra = Mark & { key: number; ticketNumber: string; date: string };

/** The server's refusals, by the row that they are about. */
export type Problems = Partial<Record<keyof Extra | 'jobId', string>>;

const withUnit = (weight: string) => (Number(weight.replaceAll(',', '')) > TONS_OR_POUNDS ? `${weight} lb` : weight);

export function paperTickets(loads: ShownLoad[], marks: Marks, extras: Extra[]) {
  const ticked = loads.flatMap(({ jobId, ticketNumber, date, weightLbs, amount }) => {
    const mark = marks[jobId];
    if (!mark) return [];
    const weight = withUnit(mark.weight.trim()) || (weightLbs === null ? '' : `${weightLbs} lb`);
    return { row: `job ${jobId}`, ticket: { jobId, ticketNumber, date, weight, amount: mark.amount.trim() || amount } };
  });
  const typed = extras
    .filter(({ ticketNumber, weight, amount }) => ticketNumber || weight || amount)
    .map(({ key, ...ticket }) => ({
      row: `extra ${key}`,
      ticket: { ...ticket, weight: withUnit(ticket.weight.trim()) },
    }));
  return [...ticked, ...typed];
}
export type PaperTickets = ReturnType<typeof paperTickets>;

export const centsOfPaper = (tickets: PaperTickets) =>
  sumBy(tickets, ({ ticket }) => readCents(ticket.amount ?? '').value ?? 0);

/** `tickets.3.weight` is about the fourth ticket that was sent. */
export function problemsByRow(tickets: PaperTickets, fields: Record<string, string>) {
  const problems: Record<string, Problems | undefined> = {};
  for (const [path, problem] of Object.entries(fields)) {
    const [, index, field = ''] = path.split('.');
    const row = tickets[Number(index)]?.row;
    if (row) problems[row] = { ...problems[row], [field]: problem };
  }
  return problems;
}
