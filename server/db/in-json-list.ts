import { sql, type Column } from 'drizzle-orm';

/** `column in (…)` for a prepared statement. The placeholder takes a JSON array, so one statement serves any length. */
export const inJsonList = (column: Column, placeholder: string) =>
  sql`${column} in (select value from json_each(${sql.placeholder(placeholder)}))`;
