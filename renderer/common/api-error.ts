/** A failed call. `message` and `fields` are already in the interface language. */
export class ApiError extends Error {
  /** 0 when no answer came from the server. */
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string>;
  /** With a clash: the record as it is now, or null when it is gone. */
  readonly current?: object | null;

  constructor(status: number, problem: Problem) {
    super(problem.message);
    this.status = status;
    this.code = problem.code;
    this.fields = problem.fields ?? {};
    this.current = problem.current;
  }
}

type Problem = { code: string; message: string; fields?: Record<string, string>; current?: object | null };

export function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'message' in body;
}
