import { sql, type SQL } from 'drizzle-orm';
import type { TaxBook } from '#shared/rules/records/tax-rates.ts';
import { daysOffOf } from '#server/db/days-off.ts';

const extras = sql`iif(exists (select 1 from extras where extras.job_id = jobs.id), (
  select json_group_array(json_object('id', id, 'feeId', fee_id, 'name', name, 'cents', cents, 'percent', percent,
    'quantity', quantity, 'isBooked', is_booked))
  from extras where extras.job_id = jobs.id and removed_at is null), null)`;

/** The statement that gives a `QueueRow` for each job. SQLite skips a join whose columns are not asked for. */
export function queueRows(where: SQL | undefined, book: TaxBook) {
  const account = book.length > 0 ? sql`account.tax_exempt, site_account.tax_ids` : sql`null, null`;
  const addresses = book.some(({ zips }) => zips)
    ? sql`jobs.service_address, nullif(site.address, jobs.service_address)`
    : sql`null, null`;
  return sql`
    select jobs.type, jobs.status, jobs.dry_run_reason, jobs.price_cents, jobs.terms, jobs.weight_lbs,
      jobs.service_date, jobs.ready_date, jobs.payment_method, jobs.dumpster_size,
      facts.material_id, facts.typed_terms, facts.load_terms, facts.fees, facts.waived_fee_ids, ${extras}, reopened.bill,
      stay.box_id, stay.since_day, rental.terms, rental_facts.later_terms, rental_facts.material_id, ${daysOffOf('stay')},
      ${account}, ${addresses}
    from jobs indexed by jobs_awaiting_billing
    left join job_facts as facts on facts.job_id = jobs.id
    left join reopened_bills as reopened on reopened.job_id = jobs.id
    left join box_stays as stay on stay.end_move_id = jobs.id
    left join jobs as rental on rental.id = stay.box_id
    left join job_facts as rental_facts on rental_facts.job_id = stay.box_id
    left join customer_accounts as account on account.customer_id = jobs.customer_id
    left join site_accounts as site_account on site_account.site_id = jobs.site_id
    left join sites as site on site.id = jobs.site_id
    where ${where}`;
}
