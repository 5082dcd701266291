import { IconArrowLeft } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { phone } from '../state/phone.ts';
import { ask } from '../state/question.ts';

/** For a desk user who also drives. Nothing is sent while they are in the office, so it warns of what would wait. */
export function OfficeButton() {
  const { t } = useTranslation();
  const { day, unsent, syncProblem } = phone.useState();
  if (!day?.role || day.role === 'driver') return null;

  async function leave() {
    const lines = [
      ...(unsent.length > 0 ? [t('common.toOffice.unsent')] : []),
      ...(syncProblem ? [t('common.toOffice.outOfReach')] : []),
    ];
    const question = { title: t('common.toOffice.title'), lines, yes: t('common.toOffice.anyway') };
    if (lines.length === 0 || (await ask(question))) location.assign('/');
  }

  return (
    <button type="button" className="button" onClick={() => void leave()}>
      <IconArrowLeft />
      {t('common.toOffice.label')}
    </button>
  );
}
