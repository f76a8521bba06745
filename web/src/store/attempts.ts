/** What the player has done with each daily puzzle. */

import { computed } from "@preact/signals";
import { type Attempt, mergeAttempts } from "../library";
import { SharedList } from "./webStorage";

export class Attempts {
  private readonly stored = new SharedList<Attempt>("puzzles 1");
  readonly all = computed(() => mergeAttempts(this.stored.items.value));
  readonly isSaved = this.stored.isSaved;

  of(day: string): Attempt | undefined {
    return this.all.value.find((attempt) => attempt.day === day);
  }

  /** Stores those that go further than what is here. */
  add(attempts: Attempt[]): void {
    this.stored.update((here) => mergeAttempts([...here, ...attempts]));
  }
}
