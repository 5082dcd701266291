import { readFile } from 'node:fs/promises';
import { AppError } from '#shared/errors.ts';
import { answerServer } from '#server/files/spreadsheets/in-worker.ts';
import type { ReadStatement, StatementRequest } from './read-statement.ts';
import { readTickets } from './read-tickets.ts';
import { readTable } from './table.ts';

const EXAMPLE_LENGTH = 80;
const LEFT_OUT_SHOWN = 50;

await answerServer(async (request: StatementRequest): Promise<ReadStatement> => {
  const { table, ...chosen } = await readTable(await readFile(request.path), request);
  const { headings, fields, unit, rows } = table;
  const fullRows = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const columns = fields.map((field, index) => ({
    heading: headings[index]?.slice(0, EXAMPLE_LENGTH) ?? '',
    example: fullRows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, EXAMPLE_LENGTH) ?? '',
    field,
  }));
  const read = { ...chosen, columns, unit };

  try {
    const { tickets, leftOut } = readTickets(table, request, request.timeZone);
    const shown = leftOut
      .slice(0, LEFT_OUT_SHOWN)
      .map(({ row, cells }) => ({ row, text: cells.filter(Boolean).join(' · ').slice(0, EXAMPLE_LENGTH) }));
    return { ...read, tickets, leftOut: shown, leftOutCount: leftOut.length };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    // The clerk may cure it by choosing other columns, and so must still be shown them.
    return {
      ...read,
      tickets: [],
      leftOut: [],
      leftOutCount: 0,
      problem: { code: error.code, details: error.details },
    };
  }
});
