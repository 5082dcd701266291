// What a clerk made of a bill outlives its reopening. The lines that they left alone follow the job.
import { workedOutChargeKinds, type ChargeKind } from '../../values/charge-kinds.ts';
import { isTypedTax, lineKey, lineOfKind, lineWithKey, withFigures, type BillLine } from './line-identity.ts';

export type ReopenedBill = {
  /** The amounts that the clerk typed in place of worked-out ones. A line that was waived or removed is 0. */
  changed: BillLine[];
  added: BillLine[];
  /** What the old bill's lines had been worked out as. */
  workedOut: BillLine[];
};

/** Any bill may have a line of each worked-out kind, and has one for each of its job's fees. */
const keysOf = (lines: BillLine[]) => [
  ...new Set([...workedOutChargeKinds, ...lines.filter((line) => line.feeId).map(lineKey)]),
];

/** Tells the clerk's lines from the rest, given what the job worked out to when it was reopened. */
export function reopenedBill(billed: BillLine[], drafted: BillLine[]): ReopenedBill {
  const changed: BillLine[] = [];
  const workedOut: BillLine[] = [];
  // Typed tax stands in for all tax, so any that was worked out beside it is kept as typed.
  let others = billed.some(isTypedTax) ? billed : billed.filter((line) => !line.taxId);

  for (const key of keysOf(drafted)) {
    const [line, draft] = [lineWithKey(billed, key), lineWithKey(drafted, key)];
    if (!line) {
      if (draft?.cents) changed.push(withFigures({ ...draft, cents: 0 }, drafted));
      // An overage may have come up since. With nothing in `workedOut`, it is marked for the clerk.
      if (draft?.feeId) workedOut.push(draft);
      continue;
    }
    // Only a line that was left as worked out has its figures.
    const former = line.rateCents === undefined ? draft : line;
    if (former) workedOut.push(former);
    const isRenamed = line.description && line.description !== draft?.description;
    if (isRenamed || line.cents !== former?.cents) changed.push(withFigures(line, drafted));
    others = others.filter((other) => other !== line);
  }
  return { changed, added: others.map((line) => withFigures(line, [])), workedOut };
}

/** An amount that was typed for a fee goes when the fee is taken off the job. */
export function withClerksLines(drafted: BillLine[], { changed, added }: ReopenedBill) {
  const lines = keysOf(drafted).flatMap((key) => {
    const typed = lineWithKey(changed, key);
    return typed ? withFigures(typed, drafted) : (lineWithKey(drafted, key) ?? []);
  });
  return [...lines, ...added];
}

/** The keys of the lines that work out to another amount than they did for the old bill. */
export function movedKeys(drafted: BillLine[], former: BillLine[]) {
  const centsIn = (lines: BillLine[], key: string) => lineWithKey(lines, key)?.cents ?? 0;
  return keysOf([...drafted, ...former]).filter((key) => centsIn(drafted, key) !== centsIn(former, key));
}

/** The clerk's lines that were typed for figures which no longer hold. Tax was typed for all of them. */
export function outdatedKinds(drafted: BillLine[], { changed, added, workedOut }: ReopenedBill): ChargeKind[] {
  const [moved, present] = [movedKeys(drafted, workedOut), keysOf(drafted)];
  const typed = changed.filter((line) => moved.includes(lineKey(line)) && present.includes(lineKey(line)));
  const kinds = [...new Set(typed.map(({ kind }) => kind))];
  return moved.length > 0 && lineOfKind(added, 'tax') ? [...kinds, 'tax'] : kinds;
}
