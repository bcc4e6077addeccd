import { FIELD } from "../engine/field.ts";
import { bounceSine } from "../engine/physics/paddle.ts";
import { clamp } from "../math/clamp.ts";
import { cosineOf } from "../math/geometry.ts";
import { nextFraction, type Random } from "../math/random.ts";
import { forecast, type Survey } from "./foresight.ts";

const CHOICES = 25;

/** Where to put the paddle so that a ball landing at `x` leaves on the best path, using at most `reach` of its half. */
export function choosePaddleX(survey: Survey, random: Random, x: number, width: number, reach: number): number {
  const { paddle, ball } = survey.rules;
  const half = width / 2;
  // A new offset each time, so that a narrow way in is found sooner or later.
  const shift = nextFraction(random);
  let best = x;
  let bestWorth = -Infinity;
  for (let choice = 0; choice < CHOICES; choice++) {
    const paddleX = clamp(x - ((choice + shift) / CHOICES * 2 - 1) * reach * half, half, FIELD - half);
    const dx = bounceSine((x - paddleX) / half, paddle);
    const { worth } = forecast(survey, { x, y: paddle.top - ball.radius, dx, dy: -cosineOf(dx) });
    const tieBreak = nextFraction(random) / 100;
    if (worth + tieBreak <= bestWorth) continue;
    best = paddleX;
    bestWorth = worth + tieBreak;
  }
  return best;
}
