import { expect, test } from "@playwright/test";
import { readRoster } from "../../web/src/pages/club/roster";

const ROSTERS = {
  "as it is typed": 'Ada Byron 2050\n"Ben, Jr",1700\nCy 2',
  "with headings and Windows' line ends": "Name\tRating\r\nAda Byron\t2050\r\nBen, Jr\t1700\r\nCy 2\t\r\n\t\r\n",
  "as CSV": 'Player,Elo\nAda Byron,2050\n"Ben, Jr",1700\nCy 2,',
  "numbered and formatted": "1\tAda\tByron\t2,050\tada@club.example\n2\tBen, Jr\t\t1700.0\n3\tCy 2\tunrated",
  "with the ratings first": "2050\tAda Byron\n1700P\tBen, Jr\n\tCy 2",
  "among other columns":
    "Club\tFirst name\tSurname\tBorn\tFIDE rating\nYork\tAda\tByron\t1990\t2050\nHull\tBen,\tJr\t1985\t1700\nHull\tCy 2\t\t2011\t",
};

for (const [how, text] of Object.entries(ROSTERS)) {
  test(`a roster is read ${how}`, () => {
    expect(readRoster(text)).toEqual([
      { name: "Ada Byron", rating: 2050 },
      { name: "Ben, Jr", rating: 1700 },
      { name: "Cy 2" },
    ]);
  });
}
