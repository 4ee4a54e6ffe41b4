import { ensureChromium } from '../setup/system.mjs';

/**
 * How the tests and the benchmark start the system's Chromium.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function chromiumOptions() {
  return { executablePath: ensureChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
