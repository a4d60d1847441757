import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

const schemes = ["light", "dark"] as const;
/** The themes differ in nothing but colours, so the dark one is put only to the rules that look at those. */
const options: Record<(typeof schemes)[number], axe.RunOptions> = {
  light: {},
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
};
const phone = { width: 390, height: 844 };

/**
 * Checks the page as it stands: axe-core finds nothing serious in light or dark, and a phone need not scroll sideways.
 * With `ODDCHESS_SCREENSHOTS` set to a folder, it also saves all four looks there as `NAME-desktop-light.png` and so on.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  const desktop = page.viewportSize();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme });
    await save(page, `${name}-desktop-${colorScheme}`);
    expect.soft(await seriousFindings(page, options[colorScheme]), `axe-core on ${name}, ${colorScheme}`).toEqual([]);
  }
  await page.setViewportSize(phone);
  for (const colorScheme of schemes.toReversed()) {
    await page.emulateMedia({ colorScheme });
    await save(page, `${name}-phone-${colorScheme}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${name} on a phone`).toBeLessThanOrEqual(phone.width);
  if (desktop) await page.setViewportSize(desktop);
}

async function save(page: Page, name: string): Promise<void> {
  const folder = process.env.ODDCHESS_SCREENSHOTS;
  if (folder)
    await page.screenshot({
      path: join(folder, `${name}.png`),
      fullPage: true,
      caret: "initial",
      animations: "disabled",
    });
}

function seriousFindings(page: Page, options: axe.RunOptions): Promise<string[]> {
  return page.evaluate(async (options) => {
    // A colour caught halfway through a transition would be judged for contrast.
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    const injected = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await injected.run({ ...options, resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  }, options);
}
