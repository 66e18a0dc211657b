// What real footage adds to each declared structure: the events to describe, their timing, and what to ask.
import type { Phrase } from "@hvcr/qa-templates";
import { STRUCTURES as DECLARED } from "@hvcr/structures";
import { type Binding, bindStructure, type ReadyStructure } from "./bind-structure.js";

const both = ["first", "second"];

const symmetricOverdetermination: Binding = {
  roles: [...both, "outcome"],
  together: [["first", "second"]],
  plan: (actor) => ({
    identification: both,
    attribution: [...both, "first & second"],
    individualEffect: [
      { force: "!first", agent: actor("second") },
      { force: "!second", agent: actor("first") },
    ],
    counterfactual: ["!first", "!second"],
    sufficient: both,
    necessary: both,
    actualCause: [...both, "first & second"],
    responsibility: both,
  }),
};

const switchStructure: Binding = {
  roles: ["taken", "takenResult", "other", "otherResult", "outcome"],
  steps: [
    { after: "taken", name: "takenResult", meaning: "what it leads to" },
    { after: "other", name: "otherResult", meaning: "what that would have led to" },
  ],
  sameActor: [["taken", "other"]],
  judgments: { "!other": false },
  derive({ taken, other }): Record<string, Phrase> {
    if (!taken || !other) return {};
    const noun = `the choice by {${taken.subject}} of whether to ${taken.does} or ${other.does}`;
    return {
      choice: { subject: taken.subject, does: `choose to ${taken.does}`, otherwise: `choose to ${other.does}`, noun },
    };
  },
  // A driver who does not take one lane takes the other. So what is imagined is the other choice, never a blocked way.
  plan: (actor) => ({
    identification: ["taken", "other", "choice"],
    attribution: ["taken", "!other", "choice"],
    individualEffect: [...new Set([actor("takenResult"), actor("otherResult")])].map((agent) => ({
      force: "!choice",
      agent,
    })),
    counterfactual: ["!choice"],
    sufficient: ["taken", "choice"],
    necessary: ["choice"],
    actualCause: ["taken", "other", "choice"],
    responsibility: ["taken", "choice"],
  }),
};

const rivals = ["first", "backup"];

const latePreemption: Binding = {
  roles: ["first", "outcome", "backup"],
  order: [["first", "backup"]],
  plan: (actor) => ({
    identification: rivals,
    attribution: rivals,
    individualEffect: [
      { force: "!first", agent: actor("backup") },
      { force: "!backup", agent: actor("first") },
    ],
    counterfactual: ["!first", "!backup"],
    sufficient: rivals,
    necessary: rivals,
    actualCause: rivals,
    responsibility: rivals,
  }),
};

const earlyPreemption: Binding = {
  roles: ["first", "outcome", "backup"],
  plan: (actor) => ({
    identification: rivals,
    attribution: rivals,
    individualEffect: [{ force: "!first", agent: actor("backup") }],
    counterfactual: ["!first", "!first & !backup"],
    sufficient: ["first"],
    necessary: ["first"],
    actualCause: rivals,
    responsibility: ["first"],
  }),
};

const chain = ["hit", "!block", "prevention"];

const doublePreemption: Binding = {
  roles: ["approach", "threat", "guard", "prevention", "block", "hit", "outcome"],
  order: [["prevention", "hit"]],
  plan: (actor) => ({
    identification: ["hit", "block", "prevention"],
    attribution: chain,
    individualEffect: [
      { force: "block", agent: actor("hit") },
      { force: "!prevention", agent: actor("hit") },
      { force: "!prevention", agent: actor("block"), outcome: "!outcome" },
    ],
    counterfactual: ["!hit", "block", "!prevention"],
    sufficient: chain,
    necessary: chain,
    actualCause: ["approach", "threat", "guard", ...chain],
    responsibility: chain,
  }),
};

const bogusEvents = ["prevention", "!threat", "!link"];

const bogusPreemption: Binding = {
  roles: ["prevention", "threat", "link", "outcome"],
  plan: (actor) => ({
    identification: ["prevention", "threat", "link"],
    attribution: bogusEvents,
    individualEffect: [
      { force: "!prevention & threat", agent: actor("link"), outcome: "outcome" },
      { force: "!prevention & threat", agent: actor("prevention"), outcome: "outcome" },
      { force: "threat", agent: actor("link"), outcome: "outcome" },
    ],
    counterfactual: ["!prevention & threat", "threat"],
    sufficient: bogusEvents,
    necessary: bogusEvents,
    actualCause: [...bogusEvents, "prevention & !threat"],
    responsibility: bogusEvents,
  }),
};

const starts = ["approach", "trigger"];

const shortCircuit: Binding = {
  roles: [...starts, "threat", "prevention", "block", "outcome"],
  order: [["prevention", "outcome"]],
  plan: (actor) => ({
    identification: [...starts, "prevention"],
    attribution: ["approach", "threat"],
    individualEffect: [
      { force: "!trigger", agent: actor("approach") },
      { force: "!prevention", agent: actor("approach") },
    ],
    counterfactual: ["!approach", "!trigger", "!prevention"],
    sufficient: starts,
    necessary: [...starts, "prevention"],
    actualCause: [...starts, "threat", "prevention"],
    responsibility: [...starts, "threat"],
  }),
};

const approaches = ["firstApproach", "secondApproach"];

const dependentPreemption: Binding = {
  roles: ["firstApproach", "firstHit", "outcome", "secondApproach", "secondHit"],
  order: [["firstHit", "secondHit"]],
  plan: (actor) => ({
    identification: ["firstHit", "secondHit", ["firstHit", "secondHit"]],
    attribution: approaches,
    individualEffect: [
      { force: "!firstApproach", agent: actor("secondApproach") },
      { force: "!secondApproach", agent: actor("firstApproach") },
    ],
    counterfactual: approaches.map((role) => `!${role}`),
    sufficient: approaches,
    necessary: approaches,
    actualCause: [...approaches, "firstHit", "secondHit"],
    responsibility: approaches,
  }),
};

const BINDINGS: Record<keyof typeof DECLARED, Binding> = {
  symmetricOverdetermination,
  switch: switchStructure,
  latePreemption,
  earlyPreemption,
  doublePreemption,
  bogusPreemption,
  shortCircuit,
  dependentPreemption,
};

/** The ready structures, by their ids. */
export const STRUCTURES: Readonly<Record<string, ReadyStructure>> = Object.fromEntries(
  Object.entries(DECLARED).map(([key, declared]) => [
    declared.id,
    bindStructure(declared, BINDINGS[key as keyof typeof DECLARED]),
  ]),
);
