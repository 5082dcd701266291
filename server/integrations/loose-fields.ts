// Services leave fields out and change their types. One odd field must not cost the row, nor one odd row the list.
import { z } from 'zod';

export const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null);

export const someText = z.union([z.string().trim().min(1), z.number().transform(String)]);

export const readableRows = <Row>(row: z.ZodType<Row>) =>
  z.array(z.unknown()).transform((rows) => rows.flatMap((each) => row.safeParse(each).data ?? []));
