import type { Page } from "@playwright/test";

export const editor = (page: Page) => page.getByRole("textbox", { name: "Variant file" });
export const verdict = (page: Page) => page.getByRole("region", { name: "Problems" });

/** Replaces the whole file. */
export async function write(page: Page, text: string): Promise<void> {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}
