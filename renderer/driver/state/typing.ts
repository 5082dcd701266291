import { recall } from '../device/remember.ts';
import { phone } from './phone.ts';

type Draft = {
  collected?: string;
  notes?: string;
  ticket?: { weight: string; gross: string; scaleTicketNumber: string };
};

/** Whether a form of that job holds something that the driver has typed and not sent. */
export function hasTyping(jobUuid: string) {
  const { collected, notes, ticket } = recall<Draft>(`progress.${phone.get().driver?.id}.${jobUuid}`) ?? {};
  return [collected, notes, ticket?.weight, ticket?.gross, ticket?.scaleTicketNumber].some((text) => text?.trim());
}
