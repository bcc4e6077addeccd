import type { BallState, Position } from "../../core/game/state.ts";
import type { Picture } from "./picture.ts";

const TRAIL_TICKS = 22;

/** Where the balls and the paddle have just been, for trails and for drawing between ticks. */
export class Tracks {
  /** How far the paddle moved in the last tick. */
  paddleStep = 0;
  #paddleX: number | undefined;
  #trails = new Map<number, Position[]>();

  add({ paddle, balls }: Picture): void {
    this.paddleStep = paddle ? paddle.x - (this.#paddleX ?? paddle.x) : 0;
    this.#paddleX = paddle?.x;
    this.#trails = new Map(
      balls.map((ball) => [ball.id, [...ball.held ? [] : this.trailOf(ball).slice(-TRAIL_TICKS), ball]]),
    );
  }

  /** It ends at the ball. */
  trailOf({ id }: BallState): readonly Position[] {
    return this.#trails.get(id) ?? [];
  }
}
