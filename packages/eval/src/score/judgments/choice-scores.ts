import type { HumanChoices, Question } from "@hvcr/schemas";
import { mean, sum } from "d3-array";
import { clusterInterval, type Interval } from "../cluster-interval.js";
import type { Judgment } from "../grade-replies.js";

/** How far one task's choices agree with people's. Each figure is from 0 to 1. */
export interface ChoiceScores {
  /** The mean share of people who chose the same option. An unread reply agrees with nobody. */
  agreement: number;
  /** Its 95% interval, over clips. */
  interval: Interval | null;
  /** The agreement of always choosing people's commonest option, which nothing can pass. */
  ceiling: number;
  /** The agreement of one person with the others. */
  onePerson: number;
  /** The agreement of choosing at random. */
  chance: number;
  /** How often the choice is people's commonest. */
  commonest: number;
  /** How often one person's choice is the others' commonest. */
  onePersonCommonest: number;
  replies: number;
  unread: number;
}

export const choicesOf = ({ human }: Question): HumanChoices => human as HumanChoices;

/** The share of people who made the same choice. */
export function shareAgreeing({ question, value }: Judgment): number {
  return value === null ? 0 : (choicesOf(question).shares[value] ?? 0);
}

/** The judgments are those of one task. */
export function choiceScores(judgments: readonly Judgment[]): ChoiceScores {
  const overReplies = (figure: (people: HumanChoices, judgment: Judgment) => number): number =>
    mean(judgments, (judgment) => figure(choicesOf(judgment.question), judgment)) as number;
  const countsOf = ({ n, shares }: HumanChoices): number[] => shares.map((share) => Math.round(share * n));
  /** The mean, over people, of a figure of their option and of how many others chose each. */
  const overPeople = (figure: (own: number, others: number[]) => number): number =>
    overReplies((people) => {
      const counts = countsOf(people);
      return sum(people.shares, (share, own) => share * figure(own, counts.with(own, (counts[own] as number) - 1)));
    });
  return {
    agreement: overReplies((_, judgment) => shareAgreeing(judgment)),
    interval: clusterInterval(judgments.map((each) => ({ question: each.question, value: shareAgreeing(each) }))),
    ceiling: overReplies(({ shares }) => Math.max(...shares)),
    onePerson: overPeople((own, others) => (others[own] as number) / (sum(others) || 1)),
    chance: overReplies(({ shares }) => 1 / shares.length),
    commonest: overReplies(({ shares }, judgment) => Number(shareAgreeing(judgment) === Math.max(...shares))),
    onePersonCommonest: overPeople((own, others) => Number(own === others.indexOf(Math.max(...others)))),
    replies: judgments.length,
    unread: judgments.filter(({ value }) => value === null).length,
  };
}
