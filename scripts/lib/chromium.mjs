// How the tests and the benchmark start Chromium. The set-up exports CHROMIUM; without it, Playwright's own is used.
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined, args: ["--disable-quic"] };
