export type { AgentOptions } from "./agent-tools.js";
export { labServer, type ServerOptions, serveLab } from "./serve-lab.js";
