/** The total on a job's receipt, as the API writes amounts. A bill of one line has no row for its total. */
export async function receiptTotal(desk, job) {
  const { receipt } = await desk.ok.post(`/api/jobs/${job.id}/receipt?lang=en&copy=customer`);
  const rows = receipt.sections.flatMap((section) => section.rows);
  const total = rows.findLast(({ kind }) => kind === 'total') ?? rows.find(({ kind }) => kind === 'amount');
  return total?.value.replace(/[$,]/g, '');
}
