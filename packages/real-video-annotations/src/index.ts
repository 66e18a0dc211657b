export type { AnnotatedEvent, Annotation, AnswerOverride, Clip, OwnModel, Time } from "./annotation.js";
export {
  type FolderListing,
  listedFile,
  listFolder,
  parseAnnotationText,
  readAnnotationText,
  UnreadableError,
} from "./annotation-files.js";
export { annotationText } from "./annotation-text.js";
export type { ReadyStructure } from "./bind-structure.js";
export { type BuildOptions, type BuildSummary, buildAnnotations } from "./build-annotations.js";
export {
  type CheckOptions,
  type CheckSummary,
  checkAnnotations,
  examineFiles,
} from "./check-annotations.js";
export { ClipFolder } from "./clip-folder.js";
export { type Diagnostic, type FileDiagnostic, formatDiagnostic } from "./diagnostic.js";
export { type Examination, type ExamineOptions, examine } from "./examine.js";
export { moveToTrash } from "./hidden-files.js";
export { PHRASE_SETS, type ReadyPhrase } from "./phrase-sets.js";
export { type SaveResult, saveAnnotation } from "./save-annotation.js";
export { STRUCTURES } from "./structures.js";
