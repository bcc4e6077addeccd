import assert from "node:assert/strict";
import { DataError } from "../../../core/data/errors.ts";
import { spell } from "../../../core/levels/lettering.ts";
import { formatLevels } from "../../../core/levels/write.ts";
import { clean } from "./reading.ts";

const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?:;'\"-+=_/()<>*#%&@$";

function picture(text) {
  return spell(text).cells.map((row) => row.map((cell) => cell ? "#" : " ").join("")).filter((row) => row.trim());
}

Deno.test("a text is spelt in bricks, centred", () => {
  assert.deepEqual(picture("Hi!"), [" # # ### # ", " # #  #  # ", " ###  #  # ", " # #  #    ", " # # ### # "]);
});

Deno.test("every character has a glyph of its own", () => {
  const pictures = [...CHARACTERS].map((character) => JSON.stringify(spell(character).cells));
  assert.equal(new Set(pictures).size, CHARACTERS.length);
});

Deno.test("case, accents, typographic marks and spacing make no difference", () => {
  assert.deepEqual(picture(" zoë’s \n café – ß"), picture("ZOE'S CAFE - SS"));
});

Deno.test("every kind of hyphen is spelt, as pasted from a word processor", () => {
  assert.deepEqual(picture("e\u2011mail \u22121\u200b"), picture("E-MAIL -1"));
});

Deno.test("lines break between words", () => {
  assert.deepEqual(picture("HELLO HELLO"), [...picture("HELLO"), ...picture("HELLO")]);
});

Deno.test("the widest and the tallest texts are valid levels", () => {
  for (const text of ["W".repeat(80), "W WWWWWWWWWWWWWWW ".repeat(4) + "W W", "."]) {
    assert.deepEqual(clean(formatLevels([spell(text)])), [spell(text)]);
  }
});

Deno.test("a text that cannot be spelt is refused with the cause", () => {
  const refusal = (pattern) => (error) => error instanceof DataError && pattern.test(error.message);
  assert.throws(() => spell("a🙂"), refusal(/"🙂"/));
  for (const text of ["", "  ", "a".repeat(81)]) assert.throws(() => spell(text), refusal(/1 to 80/));
});
