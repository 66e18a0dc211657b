import { STEPS_PER_SECOND } from "./engine.js";

/** Steps without contact after which a new touch counts as a second collision: a tenth of a second. */
const SEPARATE_TOUCH = STEPS_PER_SECOND / 10;

/** When two things last touched. It tells a new collision from a contact that goes on. */
export class ContactHistory {
  last = Number.NEGATIVE_INFINITY;

  /** The step at which the present contact began. */
  first = 0;

  isGoingOn(step: number): boolean {
    return step - this.last <= SEPARATE_TOUCH;
  }

  /** Notes contact in this step, and says whether it is a new collision. */
  renew(step: number): boolean {
    const isNew = !this.isGoingOn(step);
    if (isNew) this.first = step;
    this.last = step;
    return isNew;
  }
}
