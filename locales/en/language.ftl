# The language itself, and the screens that show before the app has started or after it has failed.

# The name of this language, in itself.
language-name = English
language = Language
language-note = The translations are model-made, and have not been checked by a native speaker.
language-loading = Fetching { $language }…
language-not-loaded = { $language } could not be loaded.
not-loaded-retry = Try again
not-loaded-reload = Reload
page-loading = Fetching this page…
page-not-loaded = This page could not be loaded.
not-loaded = { $what } { $cause } Your work is kept.
not-loaded-unreachable = Check your connection.
not-loaded-stalled = The download has stalled.
not-loaded-gone = The server no longer has it, probably because a newer version is out. Reload to get it.
not-loaded-server = The server answered with error { $status }.
not-loaded-damaged = It arrived damaged or cut short.

## index.html holds these in English too, since it shows them first. Each must stay one line of plain text.

loader-description = Three food puzzles to play and understand exactly: a bitter chocolate bar and its Sierpinski gasket, a bag of milk and dark chocolates, and a chopstick race.
loader-loading = Unwrapping the chocolate…
loader-slow = This is taking a while. The connection may be slow, or it may have stalled.
loader-reload = Reload
loader-failure = Something went wrong
loader-old = This browser is too old. Bittersweet needs Safari or iOS 17, Chrome or Edge 109, Firefox 121, or later.
loader-no-wasm = This browser has no WebAssembly, or has it switched off, as Lockdown Mode does. Bittersweet needs it, in Safari or iOS 17, Chrome or Edge 109, Firefox 121, or later.
loader-file = Browsers do not run this app from a file. Its folder has to be served by a web server.
loader-sandbox = The page around this frame has sandboxed it too tightly. Its sandbox needs both allow-scripts and allow-same-origin.
loader-slash = The app could not be loaded. This address may lack its last slash.
loader-with-slash = Try it with one
loader-server = The app could not be loaded, because the server answered with an error.
loader-network = The app could not be loaded. Check your connection.
loader-damaged = The app’s code arrived damaged, twice. The server may be in the middle of an update.
loader-fault = The app hit a fault of its own.
loader-nothing-lost = Your settings and your game are in the address, so reloading keeps them.
loader-update = A new version is ready.
