// Leptos makes many near copies of a function, and gzip looks back only 32 KB. Side by side, they compress much better.

/** Two functions are alike if they share runs of this many bytes. A run that very many have tells nothing. */
const RUN = 8;
const MOST_OWNERS = 100;
/** How much of its pull a function keeps with each one that is placed after it. */
const FADING = 0.95;
const CODE_SECTION = 10;

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);
/** @param {ArrayLike<number>} bytes */
const withLength = (bytes) => Buffer.concat([Buffer.from(leb(bytes.length)), Buffer.from(Array.from(bytes))]);

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  let at = 8;
  /** @returns {number} */
  const readNumber = () => (wasm[at] < 128 ? wasm[at++] : (wasm[at++] & 127) + 128 * readNumber());
  const readBytes = () => {
    const length = readNumber();
    return wasm.subarray(at, (at += length));
  };
  while (wasm[at++] !== CODE_SECTION) readBytes();
  readNumber();
  return Array.from({ length: readNumber() }, readBytes);
}

/** @param {Buffer} body */
function runsOf(body) {
  const hashAt = (/** @type {number} */ start) => Math.imul(body.readInt32LE(start), 0x9e3779b1) ^ body.readInt32LE(start + 4);
  return [...new Set(Array.from({ length: body.length - RUN + 1 }, (_, start) => hashAt(start)))];
}

/**
 * Each function's place. The next is always the one that has most in common with those just placed.
 * @param {Buffer[]} bodies
 */
function placesOf(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<number, number[]>} */
  const owners = new Map();
  runs.forEach((own, index) => own.forEach((run) => owners.get(run)?.push(index) ?? owners.set(run, [index])));
  const pull = new Float64Array(bodies.length);
  const places = bodies.map(() => -1);
  for (let place = 0; place < bodies.length; place++) {
    let next = -1;
    for (let index = 0; index < bodies.length; index++) {
      pull[index] *= FADING;
      if (places[index] < 0 && (next < 0 || pull[index] > pull[next])) next = index;
    }
    places[next] = place;
    for (const sharers of runs[next].map((run) => owners.get(run) ?? []).filter(({ length }) => length < MOST_OWNERS)) {
      for (const index of sharers) pull[index] += 1 / sharers.length ** 0.7 / (runs[index].length + 20);
    }
  }
  return places;
}

/**
 * The module with its functions named for their best places, so that `wasm-opt --reorder-functions-by-name` puts them there.
 * @param {Buffer<ArrayBuffer>} wasm It has no names yet.
 */
export function withOrderAsNames(wasm) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
  const names = placesOf(bodiesOf(wasm)).flatMap((place, index) => [...leb(imported + index), ...withLength(Buffer.from(`f${String(place).padStart(6, "0")}`))]);
  const functionNames = withLength([...leb(bodiesOf(wasm).length), ...names]);
  return Buffer.concat([wasm, Buffer.of(0), withLength(Buffer.concat([withLength(Buffer.from("name")), Buffer.of(1), functionNames]))]);
}
