import { expect, type Locator, type Page } from "@playwright/test";

export function cell(page: Page, name: string): Locator {
  return page.locator(`[data-cell="${name}"]`);
}

/** Clicks these cells in turn. */
export async function click(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await cell(page, name).click();
}

export async function centre(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags from a cell, or from a man in a hand, to a cell. */
export async function drag(page: Page, from: string | Locator, to: string): Promise<void> {
  await (typeof from === "string" ? cell(page, from) : from).hover();
  await page.mouse.down();
  const { x, y } = await centre(cell(page, to));
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

export async function type(page: Page, move: string): Promise<void> {
  const field = page.getByLabel("Type a move");
  await field.fill(move);
  await field.press("Enter");
}

/** Expects such men as `{ e4: "white pawn", e2: null }`. */
export async function expectMen(page: Page, men: Record<string, string | null>): Promise<void> {
  for (const [name, man] of Object.entries(men)) {
    const label = new RegExp(man ? `^${name}, ${man}(,|$)` : `^${name}(, \\w+)*$`);
    await expect(cell(page, name)).toHaveAttribute("aria-label", label);
  }
}

/** The line under the board that says whose turn it is. */
export function turnWords(page: Page): Locator {
  return page.locator(".turn-words");
}
