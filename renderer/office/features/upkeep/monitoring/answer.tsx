import { Alert, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Authorship } from '#shared/schemas/upkeep/monitoring.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import classes from './monitoring.module.css';

/** The frame of a diagnosis or an agent's reply, which says when the rules stood in for the model. */
export function Answer({ reply, children }: { reply: Authorship & { confidence: number }; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Stack role="status" gap="sm" className={classes.answer}>
      {reply.fallback && <Alert color="yellow">{reply.fallback}</Alert>}
      <Facts>
        {children}
        <Fact wide label={t('monitoring.diagnosis.confidence')}>
          {t('monitoring.diagnosis.confidenceValue', { percent: Math.round(reply.confidence * 100) })}
        </Fact>
      </Facts>
    </Stack>
  );
}

type SourcedFactProps = { label: string; source?: Authorship['source']; children: string };

/** A text, labelled with who wrote it. */
export function SourcedFact({ label, source = 'rules', children }: SourcedFactProps) {
  const { t } = useTranslation();
  return (
    <Fact wide label={`${label} · ${t(`monitoring.sources.${source}`)}`}>
      {children}
    </Fact>
  );
}
