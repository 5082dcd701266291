import { sql, type SQLWrapper } from 'drizzle-orm';
import { integer } from 'drizzle-orm/sqlite-core';

// Instants are ISO text in UTC. Days and schedules are text in the company's zone. Money is cents, weight pounds.

/** Never reused, so that a link or a phone's record cannot come to mean another row. */
export const rowId = () => integer().primaryKey({ autoIncrement: true });

export const boolean = () => integer({ mode: 'boolean' }).notNull().default(false);

export const oneOf = (column: SQLWrapper, values: readonly string[]) =>
  sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(', '))})`;

export const notNegative = (...columns: SQLWrapper[]) =>
  sql.join(
    columns.map((column) => sql`coalesce(${column}, 0) >= 0`),
    sql` and `,
  );
