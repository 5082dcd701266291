import { useUrlState, useChangeParams } from '#office/lib/use-url-state.ts';

/** The report that is open over the page. It is in the address, so that a job can link to it. */
export function useOpenReport() {
  const [{ report }] = useUrlState({ report: '' });
  const changeParams = useChangeParams();
  const open = (id: number | null) => changeParams({ report: id === null ? null : String(id) });
  return [/^[1-9]\d{0,14}$/.test(report) ? Number(report) : null, open] as const;
}
