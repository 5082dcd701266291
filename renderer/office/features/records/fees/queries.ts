import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** Every fee, by name. `isAddedByHand` tells the extras from those that come by rule. */
export const useFees = () => useQuery({ queryKey: ['prices', 'fees'], queryFn: () => api.get('/api/fees') });
