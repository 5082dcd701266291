import { Button } from '@mantine/core';
import { IconRoute } from '@tabler/icons-react';
import { useIsMutating } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import { LinkedPlaces } from './linked-places.tsx';
import { useApplyPlan } from './use-apply-plan.ts';

const PlanDialog = lazy(() => import('./plan-dialog.tsx'));
const YardDialog = lazy(() => import('./yard-dialog.tsx'));

export default function BoardTools() {
  const { board } = useBoardDesk();
  const today = useToday();
  if (board.date < today || board.drivers.length === 0) return null;
  return (
    <>
      <PlanButton key={board.date} />
      <LinkedPlaces />
    </>
  );
}

function PlanButton() {
  const { t } = useTranslation();
  const isSaving = useIsMutating() > 0;
  const { hasYard } = useSession().company;
  const [step, setStep] = useState<'closed' | 'asked' | 'open'>('closed');
  const close = () => setStep('closed');
  const applying = useApplyPlan(close);
  // A plan made while a move is on its way would be out of date at once.
  if (step === 'asked' && !isSaving) setStep('open');

  return (
    <>
      <Button
        variant={hasYard ? 'light' : 'subtle'}
        color={hasYard ? undefined : 'gray'}
        leftSection={<IconRoute size={16} />}
        onClick={() => setStep('asked')}
      >
        {t('planning.title')}
      </Button>
      <Suspense>
        {step === 'open' &&
          (hasYard ? <PlanDialog applying={applying} onClose={close} /> : <YardDialog onClose={close} />)}
      </Suspense>
    </>
  );
}
