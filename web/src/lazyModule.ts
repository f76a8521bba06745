import { signal } from "@preact/signals";

/** A module for the main thread that is fetched when it is first needed. */
export class LazyModule {
  readonly isLoaded = signal(false);
  private loading: Promise<unknown> | null = null;

  constructor(
    private readonly start: () => Promise<unknown>,
    private readonly failure: () => string,
  ) {}

  /** After a failure, the next call tries again. */
  async load(): Promise<void> {
    this.loading ??= this.start();
    await this.loading.catch((cause: unknown) => {
      this.loading = null;
      throw new Error(this.failure(), { cause });
    });
    this.isLoaded.value = true;
  }
}
