import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';

/** Where the invoice numbers stand, and which of them a restore lost. */
export const useNumbering = () =>
  useQuery({ queryKey: ['books', 'lost-invoices'], queryFn: () => api.get('/api/books/lost-invoices') });
