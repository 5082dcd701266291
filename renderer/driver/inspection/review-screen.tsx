import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SignaturePad } from '#common/signature-pad.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Problem } from '../parts/fields.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { signForRepairs } from './actions.ts';
import { ReportCard } from './report-card.tsx';
import { GroundedNotice } from './truck-notices.tsx';
import { useTrucks } from './use-trucks.ts';

export function ReviewScreen() {
  const { t } = useTranslation();
  const { mine } = useTrucks();
  const reports = mine?.toReview ?? [];
  // A signature is for what was on the screen while it was drawn.
  const shown = reports.map(({ reviewOf }) => reviewOf).join();
  const [drawn, setDrawn] = useState({ shown, signature: '' });
  const signature = drawn.shown === shown ? drawn.signature : '';
  const [showsProblem, setShowsProblem] = useState(false);

  async function sign() {
    setShowsProblem(!signature);
    if (mine && signature) await signForRepairs(mine, reports, signature);
  }

  const hasReports = reports.length > 0;
  const footer = hasReports && <ActionButton onPress={sign}>{t('driverInspection.review.submit')}</ActionButton>;
  return (
    <Sheet title={t('driverInspection.review.title')} footer={footer}>
      {mine?.isGrounded && <GroundedNotice truck={mine} />}
      {reports.map((report) => (
        <ReportCard key={report.uuid} report={report} />
      ))}
      <p>{t(`driverInspection.review.${hasReports ? 'statement' : 'none'}`)}</p>
      {hasReports && (
        <SignaturePad
          label={t('driverInspection.form.signature')}
          value={signature}
          onChange={(value) => setDrawn({ shown, signature: value })}
        />
      )}
      <Problem text={showsProblem && !signature ? t('driverInspection.form.sign') : undefined} />
    </Sheet>
  );
}
