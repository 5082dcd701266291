import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

export const useJobReports = (id: number) =>
  useQuery({ queryKey: ['jobs', id, 'reports'], queryFn: () => api.get('/api/jobs/:id/reports', { params: { id } }) });
