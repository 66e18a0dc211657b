export type { ListenOptions, RunningServer } from "./http/listen.js";
export { type StudioOptions, startStudio } from "./studio/start-studio.js";
export type { ResultRow } from "./study/result-rows.js";
export { type RunningStudy, type StudyOptions, startStudy } from "./study/start-study.js";
export type { StudyRecord } from "./study/study-record.js";
export { type ParticipantRow, type StudyResults, studyResults } from "./study/study-results.js";
export { withdrawParticipant } from "./study/withdraw-participant.js";
