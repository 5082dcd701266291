import { and, count, eq, gte, isNull, lt, sql } from 'drizzle-orm';
import { isSimilarName, tellingWords } from '#shared/rules/records/similar-names.ts';
import type { Customer, SimilarQuery } from '#shared/schemas/records/customers.ts';
import { emailKeys } from '#shared/values/email.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { searchExpression } from '#shared/values/search.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { customers } from '#server/db/schema/customers.ts';
import { prepareWide } from '#server/db/wide-select.ts';
import { EVERY_ROW, type List } from '#server/http/paging.ts';
import { findCustomer, mergedInto } from './find-customers.ts';
import { toCustomerRecords } from './records.ts';

/** More matches than this are left newest first, the order in which the index can stop at the end of a page. */
const MAX_SORTED = 50;

const isListed = isNull(customers.deletedAt);
const isAmongIds = inJsonList(customers.id, 'ids');
const hasPrefix = and(
  gte(customers.nameKey, sql.placeholder('from')),
  lt(customers.nameKey, sql.placeholder('before')),
);

const statements = prepared((db) => {
  const idsByName = () => db.select({ id: customers.id }).from(customers).orderBy(customers.nameKey, customers.id);
  const newestIn = (index: string) =>
    db.$client
      .prepare<[string, number], number>(
        `select rowid from ${index} where ${index} match ? order by rowid desc limit +?`,
      )
      .pluck();
  return {
    page: idsByName().where(isListed).limit(sql.placeholder('limit')).offset(sql.placeholder('offset')).prepare(),
    withPrefix: idsByName().where(and(isListed, hasPrefix)).limit(sql.placeholder('limit')).prepare(),
    sorted: idsByName().where(isAmongIds).prepare(),
    matchesInOrderOfCloseness: [newestIn('customer_name_search'), newestIn('customer_search')],
    rows: prepareWide(db.select().from(customers).where(isAmongIds)),
  };
});

const idsOf = (rows: unknown[][]) => rows.map(([id]) => Number(id));

/** For "oak", Oak Builders comes before Red Oak Homes, and both before those who only work on Oak Street. */
function matchingIds(db: Db, search: string, limit: number) {
  const expression = searchExpression(search);
  if (!expression) return [];
  const { withPrefix, sorted, matchesInOrderOfCloseness } = statements(db);

  const from = nameKey(search);
  const found = new Set(idsOf(withPrefix.values({ from, before: `${from}\u{10FFFF}`, limit })));
  for (const matches of matchesInOrderOfCloseness) {
    if (found.size >= limit) break;
    const newest = matches.all(expression, Math.max(limit, MAX_SORTED + 1));
    const inOrder = newest.length > MAX_SORTED ? newest : idsOf(sorted.values({ ids: JSON.stringify(newest) }));
    for (const id of inOrder) found.add(id);
  }
  return [...found].slice(0, limit);
}

/** By default the whole list, for an export. */
export function listedCustomerIds(db: Db, search = '', { limit, offset } = EVERY_ROW) {
  if (search) return matchingIds(db, search, offset + limit).slice(offset);
  return idsOf(statements(db).page.values({ limit, offset }));
}

function countCustomers(db: Db, search: string) {
  if (!search) return db.select({ total: count() }).from(customers).where(isListed).get()?.total ?? 0;
  const expression = searchExpression(search);
  if (!expression) return 0;
  return db.get<{ total: number }>(sql`
    select count(*) as total from customer_search where customer_search match ${expression}`).total;
}

export function listCustomers(db: Db, search = ''): List<Customer> {
  return {
    rows(window) {
      const ids = listedCustomerIds(db, search, window);
      const rows = statements(db).rows.all({ ids: JSON.stringify(ids) });
      const byId = new Map(toCustomerRecords(db, rows).map((customer) => [customer.id, customer]));
      return ids.flatMap((id) => byId.get(id) ?? []);
    },
    count: () => countCustomers(db, search),
  };
}

const MAX_SHOWN = 3;
const MAX_COMPARED = 200;
const LOCAL_NUMBER_DIGITS = 7;

/** The surest signs first: the same phone, the same e-mail, then a similar name. Those from before a merge count. */
export function findSimilarCustomers(db: Db, { name, phone, email }: SimilarQuery) {
  function matching(search: string, isAlike: (known: Pick<Customer, 'name' | 'email'>) => boolean) {
    const found = search ? listCustomers(db, search).rows({ limit: MAX_COMPARED, offset: 0 }) : [];
    return found.filter((known) => isAlike(known) || mergedInto(db, known.id).some(isAlike));
  }
  const similar = [
    ...withPhone(db, phoneDigits(phone)),
    ...emailKeys(email).flatMap((key) => matching(key, (known) => emailKeys(known.email).includes(key))),
    ...matching(tellingWords(name).join(' '), (known) => isSimilarName(name, known.name)),
  ];
  return [...new Map(similar.map((customer) => [customer.id, customer])).values()].slice(0, MAX_SHOWN);
}

function withPhone(db: Db, digits: string) {
  if (digits.length < LOCAL_NUMBER_DIGITS) return [];
  const rows = db.select().from(customers).where(eq(customers.phoneDigits, digits)).limit(MAX_COMPARED).all();
  const present = rows.flatMap(({ id, mergedIntoId }) => findCustomer(db, mergedIntoId ?? id) ?? []);
  return toCustomerRecords(db, present);
}
