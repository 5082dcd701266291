import { and, eq, isNull } from 'drizzle-orm';
import { isSimilarName, tellingWords } from '#shared/rules/records/similar-names.ts';
import type { SimilarQuery } from '#shared/schemas/records/customers.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { toCustomerRecord } from './find-customers.ts';
import { listCustomers } from './list-customers.ts';

const MAX_SHOWN = 3;
const MAX_COMPARED = 200;
const LOCAL_NUMBER_DIGITS = 7;

/** The surest signs first: the same phone, the same e-mail, then a similar name. */
export function findSimilarCustomers(db: Db, { name, phone, email }: SimilarQuery) {
  const candidates = (search: string) =>
    search ? listCustomers(db, search).rows({ limit: MAX_COMPARED, offset: 0 }) : [];
  const similar = [
    ...withPhone(db, phoneDigits(phone)),
    ...candidates(email.includes('@') ? email : '').filter(
      (known) => known.email?.toLowerCase() === email.toLowerCase(),
    ),
    ...candidates(tellingWords(name).join(' ')).filter((known) => isSimilarName(name, known.name)),
  ];
  return [...new Map(similar.map((customer) => [customer.id, customer])).values()].slice(0, MAX_SHOWN);
}

function withPhone(db: Db, digits: string) {
  if (digits.length < LOCAL_NUMBER_DIGITS) return [];
  const where = and(eq(customers.phoneDigits, digits), isNull(customers.deletedAt));
  return db.select().from(customers).where(where).limit(MAX_SHOWN).all().map(toCustomerRecord);
}
