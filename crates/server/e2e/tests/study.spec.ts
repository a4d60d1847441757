import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { expect, inspect, test } from "../harness";
import { press } from "../harness/game";
import { editor, write } from "../harness/workshop";

/** A game of Los Alamos Chess starts with 24 men, and its first move takes none and tints two cells. */
async function stepThrough(game: Locator) {
  const moves = game.getByRole("radio");
  const shown = () =>
    game
      .locator(".spans > g > use")
      .evaluateAll((all) => all.filter((it) => getComputedStyle(it.parentElement ?? it).opacity === "1").length);
  // The buttons are painted by the labels, in four columns.
  const pressButton = async (column: number) => {
    const width = (await game.locator(".controls").boundingBox())?.width ?? 0;
    await game.locator(".controls").click({ position: { x: (width * (column + 0.5)) / 4, y: 20 } });
  };
  await expect(moves.last()).toBeChecked();
  await pressButton(0);
  await expect.poll(shown).toBe(24);
  await pressButton(2);
  await expect.poll(shown).toBe(26);
  await game.page().keyboard.press("ArrowRight");
  await expect(moves.nth(2)).toBeChecked();
  await pressButton(1);
  await expect(moves.nth(1)).toBeChecked();
  await pressButton(3);
  await expect(moves.last()).toBeChecked();
}

test("a report draws its games with the app's pieces, and they can be stepped through", async ({ page }) => {
  // A short test that is played to its end has the same games every time.
  await page.routeWebSocket(/\/study/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(String(message).replace(/"games":\d+/, '"games":16')));
  });
  await page.goto("/workshop/losalamos");
  await expect(page.getByRole("region", { name: "Problems" })).toContainText("Valid");
  await press(page, "Test this game");
  await expect(page.locator(".verdict")).toContainText("in 16 games");
  await expect(page.locator(".study-report .sprites #art-knight-dark")).toBeAttached();
  await expect(page.locator(".credits")).toContainText("CC BY-SA 3.0");
  await stepThrough(page.locator(".stepper").first());
  await inspect(page, "workshop-games");
});

test("a draft is tested, stopped early, and its report is shown and saved", async ({ page }) => {
  await page.goto("/workshop/losalamos");
  await expect(page.getByRole("region", { name: "Problems" })).toContainText("Valid");
  await press(page, "Test this game");
  await expect(page.getByText(/^[1-9]\d+ of 300 games$/)).toBeVisible();
  await press(page, "Stop and report");

  await expect(page.locator(".verdict")).toContainText("of the 300 planned");
  // It would be static if the policy had blocked the report's style.
  await expect(page.locator(".plot svg").first()).toHaveCSS("position", "absolute");
  await inspect(page, "workshop-report");
  const download = page.waitForEvent("download");
  await press(page, "Download the report");
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/^<!doctype html>.*<style>.*"verdict"/s);

  await page.getByRole("textbox", { name: "Variant file" }).pressSequentially(" ");
  await expect(page.getByText("The file has changed since this test.")).toBeVisible();

  const socket = page.waitForEvent("websocket");
  await page.getByRole("button", { name: "Run a thorough test" }).click();
  await expect(page.getByText(/^[1-9]\d* of 1200 games$/)).toBeVisible();
  await inspect(page, "workshop-testing");
  const closing = (await socket).waitForEvent("close");
  await press(page, "Stop and report");
  await closing;
});

test("the computer is trained on a draft, and rules that it knows are left alone", async ({ page }) => {
  const training = page.getByRole("region", { name: "Training" });
  const begin = async (game: string) => {
    await page.goto(`/workshop/${game}`);
    await expect(page.getByRole("region", { name: "Problems" })).toContainText("Valid");
    await page.getByRole("radio", { name: "Test" }).check();
    await training.getByRole("button", { name: "Train 5 minutes" }).click();
  };
  await begin("losalamos");
  // A training gives way to all other work, so on a busy machine it is slow to begin.
  await expect(training).toContainText(/[1-9]\d* games played/, { timeout: 200_000 });
  await inspect(page, "workshop-training");
  await press(page, "Stop training");
  await expect(training.getByRole("status")).toContainText(/[1-9]\d* games/);

  await begin("chess");
  await expect(training).toContainText(/the computer has been trained on these rules already/i);
});

test("versions of a draft are raced, and the winner opens as a draft of its own", async ({ page }) => {
  await page.goto("/workshop");
  // White's king is a step from a2, and with no goal nobody can win.
  const file = `# Mine
title = "Dash"
extends = "losalamos"
start = "3k2/6/6/6/6/K5"
end = { insufficient_material = false, quiet_plies = 4, goal = { zone = "a2", pieces = "king" } }`;
  await write(page, file);
  await expect(page.getByRole("heading", { name: "Dash", exact: true })).toBeVisible();
  await page.getByRole("radio", { name: "Test" }).check();
  await page.getByRole("radio", { name: "Vary" }).check();
  await page.getByRole("textbox", { name: "Keys and values" }).fill("end.goal.zone = a2, none, z9");
  await press(page, "Run a quick test");
  await expect(page.locator(".verdict").first()).toContainText("did best: end.goal.zone=none", { timeout: 200_000 });
  await inspect(page, "workshop-versions");

  await press(page, "Open this version");
  await expect(editor(page)).toContainText(/# Mine.*Dash \(varied\).*zone = "none"/);
  await page.goBack();
  await expect(editor(page)).toContainText('zone = "a2"');
});
