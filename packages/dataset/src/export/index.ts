// `@hvcr/dataset/export`: the parts from which an exporter for another format is made.
export { Credits } from "./credits.js";
export { type ExportedVideo, exportVideos } from "./export-videos.js";
export { flatRow } from "./flat-row.js";
export { partOf, type Readme, subfolderOf, writeReadme } from "./split-files.js";
