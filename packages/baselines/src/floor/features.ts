import type { Vector3 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { type Example, subjectRoles } from "./examples.js";
import { pileFeatures } from "./piles/pile-features.js";
import { angleAt, frameQuantities, type Quantities } from "./quantities.js";
import type { Moment } from "./stills.js";

const SUBJECTS = ["subject", "second", "outcome"] as const;
/** Of each subject, this many of the nearest other objects are measured. */
const NEIGHBOURS = 2;

/** Which words, and pairs of words, a question has. */
export function wordFeatures({ masked, question }: Example): Quantities {
  const words = masked.match(/\w+/g) ?? [];
  const bigrams = words.slice(1).map((word, place) => `${words[place]} ${word}`);
  return new Map([...words, ...bigrams, `type ${question.type}`].map((feature) => [feature, 1]));
}

/** What a question asks and of whom, and where the objects are in one frame. Nothing here tells how they move. */
export function frameFeatures(example: Example, frame: Moment): Quantities {
  const { question, form, subjects, family, stills, course } = example;
  const positions = stills.positions[frame];
  const at = (name = ""): Vector3 | undefined => positions[stills.names.indexOf(name)];
  const features: Quantities = new Map([
    [`type ${question.type}`, 1],
    [`form ${form}`, 1],
    ["objects", positions.length],
    ...(course ? pileFeatures(course.piles[frame], subjects[2], subjects.slice(0, 2)) : []),
    ...subjectRoles(example).map((role, place): [string, number] => [`${SUBJECTS[place]} is ${role}`, 1]),
    ...frameQuantities(
      stills,
      frame,
      SUBJECTS.map((label, place) => [label, subjects[place]]),
    ),
  ]);

  const outcome = at(subjects[2]);
  for (const [place, label] of SUBJECTS.entries()) {
    const subject = at(subjects[place]);
    if (!subject) continue;
    if (stills.centre) features.set(`${label} from the centre`, distance(subject, stills.centre));
    const others = positions.filter((other) => other !== subject && other !== outcome);
    others.sort((a, b) => distance(subject, a) - distance(subject, b));
    for (const [rank, other] of others.slice(0, NEIGHBOURS).entries()) {
      features.set(`${label} to neighbour ${rank}`, distance(subject, other));
      if (!outcome || outcome === subject) continue;
      features.set(`${label} between outcome and neighbour ${rank}`, angleAt(subject, outcome, other));
      features.set(`outcome between ${label} and neighbour ${rank}`, angleAt(outcome, subject, other));
    }
  }
  for (const [name, value] of frameQuantities(stills, frame, family.roles)) features.set(name, value);
  return features;
}
