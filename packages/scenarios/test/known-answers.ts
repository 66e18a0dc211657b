// What each scenario's story says, on the table and in the room alike. Nothing here is computed.
// An event is a variable of the scenario, and `!` is its absence. The outcome is Y unless `>` gives another.
type Answers = { yes: string; no: string };

const OVERDETERMINED = {
  yes: `affects X1, affects X2, enough X1, enough X2, if !X1, if !X2, second given !X1, first given !X2`,
  no: `needed X1, needed X2`,
};

// The second mover would never have got there.
const FIRST_ALONE = {
  yes: `affects X1, enough X1, needed X1, if !X2, first given !X2`,
  no: `affects X2, enough X2, needed X2, if !X1, second given !X1`,
};

const LATE = {
  yes: `affects X1, affects X2, affects X1 > Z2, enough X1, enough X2, if !X1, if !X2, backup given !X1, first given !X2`,
  no: `needed X1, needed X2, if !X1 & !X2`,
};

// The launcher sends the relay (B), which would then have hit the target (X2).
const EARLY = {
  yes: `affects X1, affects B, enough X1, enough B, if !X1, if !B, if !X2,
    launcher given !X1, relay given !X1, striker given !B, striker given !X2`,
  no: `needed X1, needed B, needed X2, if !B & !X1`,
};

const KNOWN_ANSWERS: Record<string, Answers> = {
  "symmetric-overdetermination": OVERDETERMINED,
  "symmetric-overdetermination/falls-short": FIRST_ALONE,
  "symmetric-overdetermination/misses": FIRST_ALONE,

  // The slider (M) reaches the target by one route (X1) if it is pushed (Z), and by another (X2) if it is not.
  switch: {
    yes: `affects M, enough M, needed M, needed X1, if !Z, slider given !Z`,
    no: `affects Z, needed Z, needed X2, if !M, if !X1, pusher given !M, slider given !X1`,
  },
  "switch/would-miss": {
    yes: `affects M, affects Z, needed M, needed Z`,
    no: `enough M, if !M, if !Z, if !X1, pusher given !M, slider given !Z`,
  },

  "late-preemption": LATE,
  "late-preemption/backup-first": LATE,
  "late-preemption/backup-off-course": {
    yes: `affects X1, enough X1, needed X1, if !X2, first given !X2`,
    no: `affects X2, affects X1 > Z2, enough X2, needed X2, if !X1, if !X1 & !X2, backup given !X1`,
  },

  "early-preemption": EARLY,
  "early-preemption/striker-and-launcher-swapped": EARLY,
  "early-preemption/relay-off-course": {
    yes: `affects X1, enough X1, needed X1, if !B, striker given !B`,
    no: `affects B, enough B, needed B, if !X1, if !B & !X1, launcher given !X1`,
  },

  // The striker (Z1) hits (X1), since the preventer (Z3) deflects (X3) the blocker (Z2) that would have cut it off (X2).
  "double-preemption": {
    yes: `affects Z1, affects Z2, affects Z3, needed Z1, needed Z3, needed X1, needed !X2, needed X3, if !Z2, if !Z2 & !Z3,
      striker given !Z2, blocker given !Z3 > !Y, blocker given !X3 > !Y`,
    no: `enough Z1, enough Z3, needed Z2, if !Z1, if !Z3, if !X1, if X2, if !X3,
      striker given !Z3, striker given !X3, striker given X2`,
  },
  "double-preemption/blocker-would-miss": {
    yes: `affects Z1, enough Z1, needed Z1, if !Z2, if !Z3, if !Z2 & !Z3, striker given !Z2, striker given !Z3`,
    no: `affects Z2, affects Z3, enough Z3, needed Z2, needed Z3, if !Z1, blocker given !Z3 > !Y`,
  },

  // The preventer (X1) clears the relay away, but the threat was never heading for it (X2), so nothing hit it (Z).
  "bogus-preemption": {
    yes: `needed !Z > !Y, if !X1 > !Y, if X2 > !Y, relay given !X1 & X2`,
    no: `affects X1, affects X1 > X2, needed X1 > !Y, needed !X2 > !Y, if !X1 & X2 > !Y,
      threat given !X1, relay given !X1, relay given X2, preventer given !X1 & X2`,
  },
  "bogus-preemption/real-threat": {
    yes: `affects X1, affects X1 > X2, enough X1 > !Y, needed X1 > !Y, threat given !X1, relay given !X1`,
    no: `if !X1 > !Y`,
  },

  // The launcher (C) sends both a threat to the striker (A) and the guard (D) that stops it.
  "short-circuit": {
    yes: `affects A, affects C, affects D, affects C > D, needed A, needed D, if !C,
      striker given !C, launcher given !D > !Y`,
    no: `enough A, enough C, enough D, needed C, if !A, if !D, striker given !D`,
  },
  "short-circuit/no-threat": {
    yes: `affects A, affects C > D, enough A, needed A, if !C, if !D, striker given !C, striker given !D`,
    no: `affects C, affects D, enough C, enough D, needed C, needed D, if !A, launcher given !D > !Y`,
  },
};

/** A query in the words of the table above. `agent` is the role of its agent, if it has one. */
export function shorthand({ type, events, outcome }, agent?: string): string {
  const written = ({ variable, happens }) => (happens ? variable : `!${variable}`);
  const asks = {
    causality_identification: "affects",
    individual_causal_effect: `${agent} given`,
    counterfactual_reasoning: "if",
    sufficient_cause: "enough",
    necessary_cause: "needed",
  }[type];
  return `${asks} ${events.map(written).join(" & ")} > ${written(outcome)}`.replace(/ > Y$/, "");
}

export function knownAnswer(situation: string, query: string): string | undefined {
  const lists = (list: string) => list.split(/,\s+/).includes(query);
  const { yes, no } = KNOWN_ANSWERS[situation];
  return lists(yes) ? "Yes" : lists(no) ? "No" : undefined;
}
