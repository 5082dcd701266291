/** A failed call. `message` and `fields` are already in the interface language. */
export class ApiError extends Error {
  /** 0 when no answer came from the server. */
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string>;

  constructor(status: number, problem: Problem) {
    super(problem.message);
    this.status = status;
    this.code = problem.code;
    this.fields = problem.fields ?? {};
  }
}

type Problem = { code: string; message: string; fields?: Record<string, string> };

export function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'message' in body;
}
