import { Anchor, Button, Group, Stack, Textarea } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { agentInput, type AgentReply } from '#shared/schemas/upkeep/monitoring.ts';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { Answer, SourcedFact } from './answer.tsx';

export function AgentCard() {
  const { t } = useTranslation();
  const [reply, setReply] = useState<AgentReply>();
  const form = useApiForm({
    schema: agentInput,
    initialValues: { issue: '' },
    send: (body) => api.post('/api/monitoring/autonomous/communicate', { body }),
    refresh: ['monitoring'],
    failure: t('monitoring.agent.failed'),
    onSuccess: setReply,
  });

  return (
    <Section title={t('monitoring.agent.title')} description={t('monitoring.agent.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <Textarea label={t('monitoring.agent.message')} rows={7} {...form.getInputProps('issue')} />
          <Group justify="space-between">
            <Anchor component={Link} to="/settings/model" size="sm">
              {t('monitoring.agent.setUp')}
            </Anchor>
            <Button type="submit" variant="default" loading={form.isPending}>
              {t('monitoring.agent.submit')}
            </Button>
          </Group>
        </Stack>
      </form>
      {reply && !form.isPending && (
        <Answer reply={reply}>
          <SourcedFact label={t('monitoring.agent.response')} source={reply.source}>
            {reply.agentResponse}
          </SourcedFact>
          <SourcedFact label={t('monitoring.agent.solution')}>{reply.solution}</SourcedFact>
        </Answer>
      )}
    </Section>
  );
}
