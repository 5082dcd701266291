// Small things kept between visits. The driver's work itself is in the outbox.

export function recall<Value>(name: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`hauldesk.driver.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Null forgets. Returns false when the phone could not store it. */
export function remember(name: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(`hauldesk.driver.${name}`);
    else localStorage.setItem(`hauldesk.driver.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
