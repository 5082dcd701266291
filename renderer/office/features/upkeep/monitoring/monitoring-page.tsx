import { SimpleGrid } from '@mantine/core';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { Page } from '#office/components/pages/page.tsx';
import { AgentCard } from './agent-card.tsx';
import { AutonomousCard } from './autonomous-card.tsx';
import { DiagnosisCard } from './diagnosis-card.tsx';
import { IssueList } from './issue-list.tsx';
import { QuickDiagnostics } from './quick-diagnostics.tsx';
import { ReportCard } from './report-card.tsx';
import { StatusTiles } from './status-tiles.tsx';
import { TrafficCard } from './traffic-card.tsx';

export default function MonitoringPage() {
  const { t } = useTranslation();
  // Some issues link to a card on this page.
  const location = useLocation();
  useEffect(() => {
    if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: 'center' });
  }, [location]);

  return (
    <Page title={t('monitoring.title')} description={t('monitoring.description')}>
      <StatusTiles />
      <IssueList />
      <div id="traffic">
        <TrafficCard />
      </div>
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        <DiagnosisCard />
        <AgentCard />
      </SimpleGrid>
      <div id="autonomous">
        <AutonomousCard />
      </div>
      <QuickDiagnostics />
      <div id="report">
        <ReportCard />
      </div>
    </Page>
  );
}
