import { z } from 'zod';
import { languages } from '../../texts.ts';
import { blankable, day, flag, id } from '../fields.ts';

/** `tickets` attaches the photos of the hauls' scale tickets. */
export const invoicePdfQuery = z.object({ tickets: flag.default(false) });

/** A print that is too long for one file is asked for in parts, from 1. */
const inParts = { part: blankable(id) };

export const billRunPdfQuery = invoicePdfQuery.extend(inParts);

export const statementPdfQuery = z.object({ from: blankable(day), asOf: blankable(day) });

export const statementsPdfQuery = statementPdfQuery.extend(inParts);

/** The landfill's language, which need not be the clerk's. */
export const disputesPdfQuery = z.object({ language: z.enum(languages).default('en') });
