import { sql } from 'drizzle-orm';
import { searchExpression } from '#shared/values/search.ts';

export function ofCustomersNamed(typed: string) {
  const expression = searchExpression(typed);
  if (!expression) return undefined;
  return sql`book_entries.customer_id in (select rowid from customer_name_search where customer_name_search match ${expression})`;
}
