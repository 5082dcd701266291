// The books in double entry, for the general ledger. A posting's cents are positive for a debit.
import type { EntryKind, ItemKind, MoneyMethod } from '../../values/book-kinds.ts';
import { refundedFromTakings, type cashMoveKinds } from '../../values/cash-kinds.ts';
import type { LedgerAccount, ReceivableMovement, SalesItem } from '../../values/ledger-accounts.ts';
import { totalCents } from '../../values/money.ts';
import type { BillLine } from './line-identity.ts';

export type JournalItem = { kind: ItemKind; lines: BillLine[]; takesBackAnother: boolean };

/** An entry of the books. A void or reversal has the `method` and `number` of what it cancels. */
export type BookDocument = {
  id: number;
  kind: EntryKind;
  cancelledKind: EntryKind | null;
  date: string;
  cents: number;
  customerName: string;
  number: string | null;
  method: MoneyMethod | null;
  isImported: boolean;
  /** A reversal that only makes way for the right amount. */
  isCorrection: boolean;
  items: JournalItem[];
};

export type CashMove = {
  id: number;
  kind: (typeof cashMoveKinds)[number];
  date: string;
  cents: number;
  cashUpId: number | null;
  depositId: number | null;
  entryId: number | null;
};

/** `name` is a fee's or a tax's. */
export type Posting = { account: LedgerAccount; cents: number; name?: string | null };

export type JournalEntry = {
  number: string;
  date: string;
  event: Exclude<ReceivableMovement, `imported-${string}`> | 'deposit' | 'over-short';
  /** Whom its one receivables line names. QuickBooks Desktop may refuse an entry with two. */
  customerName?: string;
  /** The numbers of the invoices, checks, deposit or cash-up in it. */
  references: string[];
  postings: Posting[];
};

const movements: Record<EntryKind, ReceivableMovement> = {
  invoice: 'invoices',
  credit: 'credits',
  'write-off': 'write-offs',
  rebate: 'rebates',
  payment: 'payments',
  refund: 'refunds',
  reversal: 'reversals',
  void: 'voids',
};

export function movementOf({ kind, cancelledKind, isImported }: BookDocument): ReceivableMovement {
  if (isImported) return kind === 'invoice' ? 'imported-invoices' : 'imported-credits';
  return movements[kind === 'void' && cancelledKind && cancelledKind !== 'invoice' ? cancelledKind : kind];
}

function itemSold(document: BookDocument, item: JournalItem, kind: Exclude<BillLine['kind'], 'tax'>): SalesItem {
  if (item.kind === 'rent') return 'rent';
  if (item.kind !== 'other') return kind;
  const isTypedLine = document.kind === 'invoice' || (document.cancelledKind === 'invoice' && item.takesBackAnother);
  return isTypedLine ? 'other' : 'credit';
}

function salesPostings(document: BookDocument): Posting[] {
  // The void of something imported has no items, since the sale was made before these books.
  if (document.items.length === 0) return [{ account: 'credit', cents: -document.cents }];
  return document.items.flatMap((item) =>
    item.lines.map(({ kind, cents, description, feeId, taxId }) => ({
      account: kind === 'tax' ? 'tax' : itemSold(document, item, kind),
      cents: -cents,
      name: feeId || taxId ? description : undefined,
    })),
  );
}

/** The other side of a document's receivables line. */
export function postingsOf(document: BookDocument): Posting[] {
  const all = (account: LedgerAccount) => [{ account, cents: -document.cents }];
  switch (movementOf(document)) {
    case 'imported-invoices':
    case 'imported-credits':
      return [];
    case 'write-offs':
      return all('bad-debt');
    case 'rebates':
      return all('rebates');
    case 'payments':
    case 'reversals':
      return all('undeposited');
    case 'refunds':
      return all(refundedFromTakings.some((method) => method === document.method) ? 'undeposited' : 'bank');
    case 'invoices':
    case 'credits':
    case 'voids':
      return salesPostings(document);
  }
}

const movedBetween = {
  deposit: ['bank', 'undeposited'],
  fee: ['card-fees', 'bank'],
  'over-short': ['undeposited', 'over-short'],
} as const;

function postingsOfMove({ kind, cents }: CashMove): Posting[] {
  const [debit, credit] = movedBetween[kind];
  return [
    { account: debit, cents },
    { account: credit, cents: -cents },
  ];
}

/** Each account and name once, without those that come to nothing. */
export function summed(postings: Posting[]): Posting[] {
  const groups = Map.groupBy(postings, ({ account, name }) => `${account} ${name ?? ''}`).values();
  return [...groups].flatMap(([first, ...others]) => {
    const cents = (first?.cents ?? 0) + totalCents(others);
    return first && cents !== 0 ? { ...first, cents } : [];
  });
}

/** Those with one key become one entry, under the number of the first. Debits come first. */
function combined(parts: (JournalEntry & { key: string })[]): JournalEntry[] {
  return [...Map.groupBy(parts, ({ key }) => key).values()].flatMap((group) => {
    const postings = summed(group.flatMap((part) => part.postings));
    if (!group[0] || postings.length === 0) return [];
    const { key, ...first } = group[0];
    return {
      ...first,
      references: [...new Set(group.flatMap(({ references }) => references))],
      postings: postings.toSorted((one, other) => Math.sign(other.cents) - Math.sign(one.cents)),
    };
  });
}

/**
 * One entry for each day, kind of movement and customer, or for all customers under `oneName`. Whatever is a line on
 * the bank's statement has an entry to itself. Give whole days, each list in the order of its ids.
 */
export function journalOf(documents: BookDocument[], moves: CashMove[], oneName?: string | null): JournalEntry[] {
  // A check that comes back after its deposit leaves the bank in its own entry.
  const returned = documents.filter(({ cancelledKind, isCorrection }) => cancelledKind && !isCorrection);
  const returnedOn = new Map(returned.map(({ id, date }) => [id, date]));
  const byEntry = Map.groupBy(moves, ({ kind, entryId, date }) =>
    kind === 'deposit' && entryId && returnedOn.get(entryId) === date ? entryId : null,
  );

  const ofDocuments = documents.flatMap((document) => {
    const { id, date, cents, number } = document;
    const [event, customerName] = [movementOf(document), oneName ?? document.customerName];
    if (event === 'imported-invoices' || event === 'imported-credits') return [];
    const bankMoves = byEntry.get(id) ?? [];
    const key = event === 'refunds' || bankMoves.length > 0 ? String(id) : `${date} ${event} ${customerName}`;
    const postings: Posting[] = [
      { account: 'receivable', cents },
      ...postingsOf(document),
      ...bankMoves.flatMap(postingsOfMove),
    ];
    return { key, number: `HD-${id}`, date, event, customerName, references: number ? [number] : [], postings };
  });

  const ofCash = (byEntry.get(null) ?? []).map((move) => {
    const event = move.kind === 'over-short' ? move.kind : ('deposit' as const);
    const reference = String(event === 'deposit' ? move.depositId : move.cashUpId);
    const heading = { number: `HD-C${move.id}`, date: move.date, event, references: [reference] };
    return { key: `${move.date} ${event} ${reference}`, ...heading, postings: postingsOfMove(move) };
  });
  return [...combined(ofDocuments), ...combined(ofCash)].toSorted((one, other) => one.date.localeCompare(other.date));
}
