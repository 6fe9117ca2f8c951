# shellcheck shell=bash
# Sourced by the scripts. Finds each tool or installs it into a cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
tools="${BITTERSWEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bittersweet}"
wasm_target=wasm32-unknown-unknown
export BITTERSWEET_BEGAN="${BITTERSWEET_BEGAN:-$(date +%s)}"

have() { command -v "$1" >/dev/null 2>&1; }

# stage WHAT HOW_LONG: the times are those of two slow cores.
stage() {
  local seconds=$(($(date +%s) - BITTERSWEET_BEGAN))
  printf '[%d:%02d] %s (%s)\n' $((seconds / 60)) $((seconds % 60)) "$1" "$2" >&2
}

give_up() {
  echo "error: $*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: puts the packages on PATH, installing them the first time.
from_conda() {
  local prefix="$tools/$1"
  shift
  if [[ ! -e "$prefix/.complete" ]]; then
    have micromamba || return 1
    stage "Installing $* from conda-forge" "under a minute"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo FOLDER HOW_LONG ARGUMENT...: likewise, with `cargo install`. Not optimising saves far more time than it ever costs.
from_cargo() {
  local prefix="$tools/$1"
  PATH="$prefix/bin:$PATH"
  [[ -d "$prefix/bin" ]] && return
  stage "Building $1" "$2; only once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    nice -n 19 cargo install --quiet --locked --root "$prefix" "${@:3}"
}

from_apt() {
  [[ "$(id -u)" == 0 ]] && have apt-get || return 1
  stage "Installing $* with apt" "a minute or two"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  have cargo && [[ -d "$(rustc --print target-libdir --target "$wasm_target" 2>/dev/null)" ]]
}

need_rust() {
  has_wasm_target ||
    from_conda rust-1.96.0 rust=1.96.0 "rust-std-$wasm_target=1.96.0" ||
    { have rustup && rustup target add "$wasm_target"; } ||
    give_up "Rust with the $wasm_target target is needed. Install rustup or micromamba, and run this again."
}

# The versions that ESLint runs on.
is_good_node() {
  [[ "$1" =~ ^v([0-9]+)\.([0-9]+) ]] || return 1
  local major="${BASH_REMATCH[1]}" minor="${BASH_REMATCH[2]}"
  ((major == 20 && minor >= 19 || major == 22 && minor >= 13 || major >= 24))
}

need_node() {
  { have npm && is_good_node "$(node --version)"; } ||
    from_conda node-24 'nodejs>=24' ||
    give_up "Node.js 20.19, 22.13, 24 or later is needed. Install it or micromamba, and run this again."
}

# Only the tests and the benchmark use any.
need_node_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed; then
    stage "Installing the tests' npm packages" "under a minute"
    npm ci --loglevel=error --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
}

# The program must match the library exactly.
bindgen_version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"

has_bindgen() {
  PATH="$PATH:$tools/wasm-bindgen-$bindgen_version/bin"
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $bindgen_version" ]]
}

need_bindgen() {
  has_bindgen || from_cargo "wasm-bindgen-$bindgen_version" "a few minutes, in the background" --path scripts/lib/bindgen --target-dir "$tools/target" ||
    give_up "wasm-bindgen $bindgen_version could not be built."
}

# Trunk downloads wasm-bindgen and wasm-opt from GitHub, and keeps them.
can_trunk_fetch() {
  curl --silent --fail --head --location --max-time 5 --output /dev/null \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/tag/$bindgen_version"
}

need_build_tools() {
  need_rust
  need_node
  have trunk || from_conda trunk trunk=0.21.14 || from_cargo trunk-0.21.14 "several minutes" trunk@0.21.14 ||
    give_up "Trunk could not be installed."
  cargo fetch --locked --quiet
}

# Sets trunk_flags: Trunk goes online only when it has a tool to fetch.
need_wasm_tools() {
  trunk_flags=(--release --locked)
  if has_bindgen || ! can_trunk_fetch; then
    need_bindgen
    if from_conda binaryen binaryen=121 || have wasm-opt; then trunk_flags+=(--offline); fi
  fi
}

# Exports CHROMIUM, which stays empty for Playwright's own.
need_chromium() {
  need_node_packages
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  CHROMIUM="${CHROMIUM:-$(find_chromium || { from_apt chromium >&2 && find_chromium; } || true)}"
  [[ -n "$CHROMIUM" ]] || npx playwright install chromium || give_up "Chromium is needed. Put one on PATH."
  export CHROMIUM
}

need_test_tools() {
  need_chromium
  find_firefox() { command -v firefox-esr || command -v firefox; }
  FIREFOX="${FIREFOX:-$(find_firefox || { { from_apt firefox-esr >&2 || from_conda firefox firefox; } && find_firefox; } || true)}"
  export FIREFOX
  find_webkit() { have xvfb-run && command -v WebKitWebDriver; }
  WEBKIT_DRIVER="${WEBKIT_DRIVER:-$(find_webkit || { from_apt webkit2gtk-driver xvfb xauth >&2 && find_webkit; } || true)}"
  export WEBKIT_DRIVER
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || give_up "ShellCheck is needed. Install it or micromamba."
  have actionlint || from_conda actionlint actionlint || true
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
}
