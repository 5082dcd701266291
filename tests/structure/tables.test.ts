import { getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { beforeEach, describe, expect, test } from 'vitest';
import { connect } from '#server/db/connection.ts';
import { formatOf, migrateDatabase } from '#server/db/migrate.ts';
import { hooks } from '#server/features/hooks.ts';
import { customerRules } from '#server/table-rules.ts';
import { fromRoot } from '../../build/paths.mjs';

let db;
let sqlite;

beforeEach(() => {
  db = connect(':memory:');
  sqlite = db.$client;
  migrateDatabase(db);
  return () => sqlite.close();
});

/** By its foreign key or, in a table without one, by its name. */
function whatItNames(table, column) {
  const target = sqlite
    .prepare('select "table" from pragma_foreign_key_list(?) where "from" = ?')
    .pluck()
    .get(table, column);
  return target?.toLowerCase() ?? /(?:^|_)(customer|site)_id$/.exec(column)?.[1].concat('s');
}

function undeclared() {
  const tables = sqlite
    .prepare(
      `select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*' and name not glob '__drizzle*'`,
    )
    .pluck()
    .all();

  return tables.flatMap((table) => {
    const rules = hooks.tables.filter((rule) => getTableName(rule.table) === table);
    const { customerColumns = [], siteColumns = [] } = rules[0]?.customer ?? {};
    const declared = { customers: customerColumns, sites: siteColumns };
    const columns = sqlite.prepare('select name from pragma_table_info(?)').pluck().all(table);
    return [
      ...(rules.length === 1 ? [] : [`${table} is in the \`tables\` of ${rules.length} features, not 1`]),
      ...columns.flatMap((column) => {
        const target = whatItNames(table, column);
        const isMissing = declared[target]?.every(({ name }) => toSnakeCase(name) !== column);
        return isMissing
          ? [`${table}.${column} refers to ${target}, and its table's \`customer\` rule does not say so`]
          : [];
      }),
    ];
  });
}

describe('the rules of the tables', () => {
  test('every table has one, which names each column that refers to a customer or a site', () => {
    expect(undeclared()).toEqual([]);
  });

  test('rows that do not block the undoing of an import let its customers and sites go', () => {
    const holdsOn = sqlite
      .prepare(
        `select "from" from pragma_foreign_key_list(?) where "table" in ('customers', 'sites') and on_delete in ('NO ACTION', 'RESTRICT')`,
      )
      .pluck();
    const heldBy = (rules) => rules.flatMap((rule) => holdsOn.all(getTableName(rule.table)));
    const rules = customerRules(hooks.tables);
    expect(heldBy(rules)).toContain('customer_id');
    expect(heldBy(rules.filter((rule) => !rule.blocksUndo))).toEqual([]);
  });

  test.each([
    ['a new table', 'create table planted (id integer)', 'planted is in the `tables` of 0 features'],
    ['a foreign key to a customer', 'alter table photos add payer integer references customers(id)', 'photos.payer'],
    ['a second one in a listed table', 'alter table jobs add broker integer references customers(id)', 'jobs.broker'],
    ['a foreign key to a site', 'alter table prices add place integer references sites(id)', 'prices.place'],
    ['a customer with no foreign key', 'alter table events add customer_id integer', 'events.customer_id'],
  ])('%s that is not listed is found', (_fault, change, problem) => {
    sqlite.exec(change);
    expect(undeclared()).toEqual([expect.stringContaining(problem)]);
  });
});

describe('a migration', () => {
  const released = readMigrationFiles({ migrationsFolder: fromRoot('server/db/migrations') });
  const upgradeWith = (...sql) => migrateDatabase(db, [...released, { sql, hash: 'planted', folderMillis: 1 }]);
  const count = (table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get();

  beforeEach(() => {
    sqlite.exec(`
      insert into customers (id, name, name_key, created_at) values (1, 'Made Up', 'made up', '2026-01-01');
      insert into sites (customer_id, address, address_key) values (1, '1 Test St', '1 test st')`);
  });

  test('that leaves a row pointing at nothing is undone whole', () => {
    expect(() => upgradeWith('delete from customers')).toThrow('break references from sites');
    expect(count('customers')).toBe(1);
    expect(formatOf(db)).toBe('current');
    expect(sqlite.pragma('foreign_keys', { simple: true })).toBe(1);
  });

  test('is not refused for damage that was there before it', () => {
    sqlite.exec('pragma foreign_keys = off; delete from customers');
    upgradeWith('create table planted (id integer)');
    expect([count('planted'), count('sites')]).toEqual([0, 1]);
  });
});
