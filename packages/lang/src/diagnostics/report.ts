/** A diagnostic as it leaves the compiler. Lines and columns count from 1, and the end is exclusive. */
export interface Report {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  /** The whole of the line on which the problem starts. */
  readonly sourceLine: string;
}
