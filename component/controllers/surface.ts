import { type Host, part } from "../host.ts";
import { type BrickPicture, paintSample } from "../paint/bricks.ts";
import { Painter } from "../paint/painter.ts";
import { readTheme } from "../paint/theme.ts";
import { Controller } from "./controller.ts";
import type { Session } from "./session.ts";

/** Beyond this, more pixels cost more than they show. */
const MOST_PIXELS = 2400;

/** The canvas: its size in device pixels, its theme, and the painter that draws on it. */
export class Surface extends Controller {
  readonly #session: Session;
  #painter: Painter | undefined;
  #calm: MediaQueryList | undefined;
  #isBound = false;
  #ratio: MediaQueryList | undefined;

  constructor(host: Host, session: Session) {
    super(host);
    this.#session = session;
    session.listeners.push((events, show) => show === session.show && this.#painter?.follow(show.state, events));
  }

  get isBusy(): boolean {
    return this.#painter?.isBusy ?? false;
  }

  hostUpdated(): void {
    if (!this.#isBound && this.host.isConnected) this.#bind();
    if (this.#session.screen !== "about" || !this.#painter) return;
    const samples = this.host.renderRoot.querySelectorAll<HTMLCanvasElement & { brick: BrickPicture }>(".sample");
    for (const canvas of samples) paintSample(canvas, canvas.brick, this.#painter.theme);
  }

  paint(seconds: number, between: number): void {
    this.#painter?.paint(this.#session.picture, seconds, between, this.#calm!.matches);
  }

  #bind(): void {
    const canvas = part<HTMLCanvasElement>(this.host, "canvas");
    this.#isBound = true;
    this.#calm ??= matchMedia("(prefers-reduced-motion: reduce)");
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(canvas);
    // Each colour is on a swatch with a transition, which is how a changed custom property makes itself known.
    this.listen(part(this.host, ".swatches"), "transitionend", () => this.#measure());
    this.listen(canvas, "contextrestored", () => this.#measure(true));
    this.#watchRatio();
    this.#measure();
    this.onDisconnect(() => {
      observer.disconnect();
      this.#ratio!.onchange = null;
      this.#painter = undefined;
      this.#isBound = false;
    });
  }

  /** Moving to another monitor changes the ratio and not the size. A query matches one ratio, so each needs a new one. */
  #watchRatio(): void {
    if (this.#ratio) this.#ratio.onchange = null;
    this.#ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#ratio.onchange = () => {
      this.#watchRatio();
      this.#measure();
    };
  }

  #measure(isLost = false): void {
    const canvas = part<HTMLCanvasElement>(this.host, "canvas");
    const size = Math.min(MOST_PIXELS, Math.round(canvas.clientWidth * devicePixelRatio));
    const theme = readTheme(part(this.host, ".swatches"));
    const painter = this.#painter;
    const isSame = painter?.size === size && JSON.stringify(painter.theme) === JSON.stringify(theme);
    if (size === 0 || (isSame && !isLost)) return;
    this.#painter = new Painter(canvas, size, theme);
    this.paint(0, 1);
    if (this.#session.screen === "about") this.host.requestUpdate();
  }
}
