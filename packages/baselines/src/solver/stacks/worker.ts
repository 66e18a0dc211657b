// As the table's worker, and apart from it so that a run on the table does not load the renderer.
export { imagineFalls } from "./imagine-falls.js";
export { reconstructStack } from "./reconstruct-stack.js";
