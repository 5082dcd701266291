import { useNavigate, useSearchParams } from 'react-router';

/**
 * Text values kept in the address, so that Back, reload and a pasted link work. A value equal to
 * its default is left out. A change starts again from the first page unless it names a `page`.
 */
export function useUrlState<Name extends string>(defaults: Record<Name, string>) {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();

  const values = { ...defaults };
  for (const name in defaults) values[name] = params.get(name) ?? defaults[name];

  function setValues(changes: Partial<Record<Name, string | null>>, options?: { replace?: boolean }) {
    const changed: Record<string, string | null> = { page: null };
    for (const name in defaults) {
      const value = changes[name];
      if (value !== undefined) changed[name] = value === defaults[name] ? null : value;
    }
    // Refining a search is one step for Back, not one per pause in the typing.
    const refinesSearch = 'search' in changed && params.has('search');
    changeParams(changed, { replace: options?.replace ?? refinesSearch });
  }

  return [values, setValues] as const;
}

/** Sets parameters of the address, or removes those given as null, and leaves the rest. */
export function useChangeParams() {
  const navigate = useNavigate();
  return (changes: Record<string, string | null>, options?: { replace?: boolean }) => {
    // Read from the window, so that two changes in one event do not undo each other.
    const params = new URLSearchParams(window.location.search);
    const before = params.toString();
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) params.delete(name);
      else params.set(name, value);
    }
    if (params.toString() === before) return;
    void navigate({ search: params.toString() }, { ...options, preventScrollReset: true });
  };
}

/** Whether a dialog is open, as `?name=1`, so that another page can link to it. */
export function useUrlFlag(name: string) {
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  return [params.has(name), (isOn: boolean) => changeParams({ [name]: isOn ? '1' : null }, { replace: true })] as const;
}
