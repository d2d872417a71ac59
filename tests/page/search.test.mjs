import assert from "node:assert/strict";
import { test } from "node:test";
import { isFound, wordsOf } from "../../service/sickbay/web/page/game/search.js";
import { seeded } from "./helpers.mjs";

const ROWS = [
  ["Søren Ærø 787A96", "Medical 2"],
  ["Łukasz Đorđević 727777", "Medical 1"],
  ["Zoë O’Hara 777777", "sleepers"],
  ["Ana Reyes-Lee 555555", ""],
  ["Işık Strauß 555555", ""],
  ["Пётр 山田太郎 555555", ""],
];
const found = (search) => [...ROWS.keys()].filter((place) => isFound(wordsOf(search), ...ROWS[place]));

for (const [searches, expected] of [
  [["soren", "SØREN", "aero", "medical 2", "7a9", "medic 787"], [0]],
  [["lukasz", "dordevic", "medical 1"], [1]],
  [["o'hara", "o‘hara", "oʼhara", "o`hara", "o´hara", "ohara", "hara zoe", "sleeper"], [2]],
  [["reyes ana", " Reyes,  Ana ", "lee"], [3]],
  [["isik strauss"], [4]],
  [["петр", "太郎"], [5]],
  [["medic"], [0, 1]],
  [["ana zoe", "medical 7"], []],
]) {
  test(`the filter finds ${searches[0]}`, () => {
    for (const search of searches) assert.deepEqual(found(search), expected, search);
  });
}

test("a name is found by its own words, in any order and case, at every keystroke", () => {
  const random = seeded(5);
  const letters = [..."aeoszéñøłßıİœçğяёΣςΩ'’"];
  const word = () => Array.from({ length: 1 + random(7) }, () => letters[random(letters.length)]).join("");
  for (let round = 0; round < 100; round++) {
    const [first, last] = [word(), word()];
    const typed = `${last.toUpperCase()} ${first.toLowerCase()}`;
    for (let end = 0; end <= typed.length; end++) {
      assert.ok(isFound(wordsOf(typed.slice(0, end)), `${first} ${last}`, ""), typed);
    }
  }
});
