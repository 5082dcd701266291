import { sql, type Column } from 'drizzle-orm';

/** `column in (…)` for a prepared statement. The placeholder takes a JSON array, so one statement serves any length. */
export const inJsonList = (column: Column, placeholder: string) =>
  sql`${column} in (select value from json_each(${sql.placeholder(placeholder)}))`;

/** What follows `in`, for values that are at hand. They go as one parameter, so there may be any number of them. */
export const among = (values: Iterable<string | number>) =>
  sql`(select value from json_each(${JSON.stringify([...values])}))`;
