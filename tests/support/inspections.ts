import { randomUUID } from 'node:crypto';
import { checklistParts } from '#shared/values/inspection-parts.ts';
import { conditionOf, truckOfDay } from '#driver/inspection/condition.ts';
import { readDay } from '#driver/outbox/day.ts';
import { listEntries } from '#driver/outbox/entries.ts';
import { loadedPhone } from './outbox.ts';

const SIGNATURE = '20,90 45,60 90,120;120,88 300,70';

export const unsafe = (part, note = 'Failed') => ({ part, note, isUnsafe: true });
export const minor = (part, note = 'Worn') => ({ part, note, isUnsafe: false });

export const reportBody = (unitNumber, defects = [], fields = {}) => ({
  uuid: randomUUID(),
  unitNumber,
  isAllChecked: true,
  defects,
  signature: SIGNATURE,
  ...fields,
});

export const certificationBody = (reportId, parts, outcome = 'repaired') => ({
  defects: parts.map((part) => ({ reportId, part, outcome })),
  name: 'Max Mechanic',
  note: 'New parts fitted',
  signature: SIGNATURE,
});

/** A driver's phone that reports on trucks, and shows them, as the app does. Trucks go by their number. */
export async function inspectingPhone(company, driver) {
  const phone = await loadedPhone(company, driver);
  const stored = async () => [await readDay(phone.database, driver), await listEntries(phone.database, driver)];
  const truckOf = async (number) => (await stored())[0].trucks.all.find((truck) => truck.number === number);
  const subjectOf = ({ uuid, number }) => ({ type: 'truck', id: uuid, label: `Truck ${number}` });
  const condition = async (number) => conditionOf(...(await stored()), (await truckOf(number)).uuid);

  return {
    ...phone,
    condition,
    async ownTruck() {
      const [day, entries] = await stored();
      return day.trucks.all.find(({ uuid }) => uuid === truckOfDay(day, entries, company.today()))?.number;
    },
    /** Gives the report's uuid. */
    async inspect(number, defects = [], fields = {}) {
      const truck = await truckOf(number);
      const report = reportBody(number, JSON.stringify(defects), {
        truckUuid: truck.uuid,
        parts: JSON.stringify(checklistParts),
        isAllChecked: 'true',
        occurredAt: company.clock().toISOString(),
        ...fields,
      });
      await phone.reportAbout(subjectOf(truck), 'inspection', report);
      return report.uuid;
    },
    /** Signs for all that the phone asks, and gives those reports. */
    async review(number) {
      const { toReview } = await condition(number);
      for (const { uuid: reportUuid, reviewOf: decisionUuid } of toReview) {
        const signed = { uuid: randomUUID(), signature: SIGNATURE, occurredAt: company.clock().toISOString() };
        await phone.reportAbout(subjectOf(await truckOf(number)), 'inspection-review', {
          reportUuid,
          decisionUuid,
          ...signed,
        });
      }
      return toReview;
    },
  };
}
