import { IconCircleCheck, IconClipboardCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Stop } from '../outbox/stops.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { summaryOf } from './actions.ts';
import { hasSafetyDefect, reportIn } from './condition.ts';

/** In an inspection job's final form, for a company with trucks. The job can be completed without it. */
export function JobReport({ stop }: { stop: Stop }) {
  const { t } = useTranslation();
  const { day, subjectWork } = phone.useState();
  if (stop.type !== 'inspection' || !day?.trucks) return null;

  const entry = subjectWork.findLast(({ kind, fields }) => kind === 'inspection' && fields.jobUuid === stop.uuid);
  const report = entry && reportIn(entry);
  return (
    <>
      {report && (
        <p className="notice" data-tone={hasSafetyDefect(report) ? 'danger' : 'success'}>
          <IconCircleCheck />
          <span>
            <strong>{t('driverInspection.form.signed')}</strong>
            <small>{summaryOf(report)}</small>
          </span>
        </p>
      )}
      <button
        type="button"
        className={report ? 'button' : 'button strong'}
        onClick={() => openScreen('inspection', stop.uuid)}
      >
        <IconClipboardCheck />
        {t(`driverInspection.form.${report ? 'another' : 'open'}`)}
      </button>
    </>
  );
}
