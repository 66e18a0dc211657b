// What a worker thread can be asked. It gets frames, reconstructions and stripped queries, and no path or id to look anything up by.
export { answerQuery } from "./answer-query.js";
export { reconstructScene } from "./reconstruct-scene.js";
