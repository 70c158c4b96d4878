import type { MailProblem } from '@mailwarden/domain';

/** A file or message that cannot be read, for a cause that its owner can be told. */
export class MailError extends Error {
  override readonly name = 'MailError';
  readonly problem: MailProblem;

  constructor(problem: MailProblem, options?: ErrorOptions) {
    super(problem, options);
    this.problem = problem;
  }
}
