import { useHotkeys } from '@mantine/hooks';
import { useSearchParams } from 'react-router';
import { isDay } from '#shared/values/dates.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { NewJobDialog } from './new-job-dialog.tsx';

/**
 * On any page, Alt+N or `?book=1` books a job, for the day on screen if there is one.
 * The dialog loads with this file, not on demand: a name follows Alt+N at once, and no letter may be lost.
 */
export default function BookingOverlay() {
  const [isOpen, setOpen] = useUrlFlag('book');
  const [params] = useSearchParams();
  const day = params.get('date') ?? '';
  // No tag is ignored: the phone may ring while the cursor is in a search box.
  useHotkeys([['alt+KeyN', () => setOpen(true), { usePhysicalKeys: true }]], []);

  return isOpen && <NewJobDialog initial={isDay(day) ? { scheduledDate: day } : {}} onClose={() => setOpen(false)} />;
}
