import { StoryError } from "./story-error.js";

/** How questions name someone or something: "the red metal cube", or `{ name: "the two blockers", plural: true }`. */
export type Entity = string | { name: string; plural?: boolean };

/** How to speak of one Boolean variable. In each text, `{key}` stands for the entity with that key. */
export interface Phrase {
  /** The key of the entity that acts. */
  subject: string;
  /** What the subject does when the variable is 1, starting with a verb in its base form: "collide with {target}". */
  does: string;
  /** What it does when the variable is 0, if "not" would be unclear or clumsy: "stay in place". */
  otherwise?: string;
  /** The event as a noun: "a collision between {striker} and {target}". By default, "{striker} colliding with…". */
  noun?: string;
  /** Its absence as a noun: "the absence of a collision between {striker} and {target}". */
  absence?: string;
}

/** The words with which questions speak of a causal model. */
export interface Vocabulary {
  /** By a key of your choice, which phrases and plans use. */
  entities: Readonly<Record<string, Entity>>;
  /** By variable. */
  phrases: Readonly<Record<string, Phrase>>;
}

/** The entity with a key. `where` names what mentioned the key, for the error if there is none. */
export function entityOf(entities: Vocabulary["entities"], key: string, where: string): Exclude<Entity, string> {
  const entity = Object.hasOwn(entities, key) ? entities[key] : undefined;
  if (entity === undefined)
    throw new StoryError(`${where} names "${key}", which is not one of ${Object.keys(entities).join(", ")}`);
  return typeof entity === "string" ? { name: entity } : entity;
}
