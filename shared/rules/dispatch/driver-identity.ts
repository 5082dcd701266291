// A restore takes back the accounts made since the backup, so their ids come round again for other people.
type Person = { id: number; name: string; username: string };

/** The id alone proves nothing, and the office may correct a name or a phone number. */
export const isSameAccount = (first: Person, second: Person) =>
  first.id === second.id && (first.username === second.username || first.name === second.name);

/** Whose recorded work is. Across a restore, a driver who had to be added again is known by their phone number. */
export function isWorkOf(driver: Person, work: { driver: Person; fields: Record<string, string> }, epoch: string) {
  if (work.fields.dataEpoch === epoch) return work.driver.id === driver.id;
  return isSameAccount(work.driver, driver) || work.driver.username === driver.username;
}

/** The work under its driver's present account. The phone and a rescue file must agree on this to the letter. */
export const signedBy = ({ id, name, username }: Person, fields: Record<string, string>) => ({
  driver: { id, name, username },
  fields: { ...fields, recordedBy: String(id) },
});
