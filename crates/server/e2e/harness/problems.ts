import type { BrowserContext } from "@playwright/test";

/** Collects console errors, uncaught exceptions and breaches of the content security policy. */
export class Problems {
  private readonly seen = new Set<string>();
  private readonly allowed: RegExp[] = [];

  async watch(context: BrowserContext): Promise<void> {
    context.on("console", (message) => {
      if (message.type() === "error") this.seen.add(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => this.seen.add(`Uncaught: ${error.error().stack}`));
    await context.addInitScript(() => {
      document.addEventListener("securitypolicyviolation", (event) => {
        console.error(`Content security policy: ${event.violatedDirective} blocked ${event.blockedURI}`);
      });
    });
  }

  /** Lets through what a test provokes, such as `/status of 404/`. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  unexpected(): string[] {
    return [...this.seen].filter((text) => !this.allowed.some((pattern) => pattern.test(text)));
  }
}
