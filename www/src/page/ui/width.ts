import type { ReactiveController, ReactiveElement } from 'lit';

/** Draws its host again whenever the host's width changes. */
export class Width implements ReactiveController {
  pixels = 0;
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => this.#measure());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #measure(): void {
    const pixels = this.#host.clientWidth;
    if (pixels === this.pixels) return;
    this.pixels = pixels;
    this.#host.requestUpdate();
  }
}
