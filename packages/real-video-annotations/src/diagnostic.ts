/** A problem with one field of an annotation, or something there to review. */
export interface Diagnostic {
  /** Such as `events.crash.time`. Empty for the file as a whole. */
  field: string;
  message: string;
}

export interface FileDiagnostic extends Diagnostic {
  file: string;
}

/** Such as `clips/crash.yaml: events.crash.time: is missing`. */
export function formatDiagnostic({ file, field, message }: FileDiagnostic): string {
  return [file, field, message].filter(Boolean).join(": ");
}
