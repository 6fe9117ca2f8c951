# shellcheck shell=bash
# Sourced by the scripts. Finds each tool or installs it into a cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
tools="${BITTERSWEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bittersweet}"
wasm_target=wasm32-unknown-unknown

have() { command -v "$1" >/dev/null 2>&1; }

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
    echo "Installing $* from conda-forge" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo CRATE VERSION PROGRAM [FLAG...]: likewise, from source. Light optimisation halves the wait.
from_cargo() {
  local prefix="$tools/$3-$2"
  if [[ ! -x "$prefix/bin/$3" ]]; then
    echo "Building $1 $2, which takes a few minutes, once" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet "$1" --version "$2" --bin "$3" --root "$prefix" "${@:4}" || return 1
  fi
  PATH="$prefix/bin:$PATH"
}

from_apt() {
  [[ "$(id -u)" == 0 ]] && have apt-get || return 1
  echo "Installing $* with apt" >&2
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
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --loglevel=error --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
}

# Sets trunk_flags too: Trunk may go online only when it has to fetch wasm-opt itself.
need_build_tools() {
  need_rust
  need_node
  have trunk || from_conda trunk trunk=0.21.14 || from_cargo trunk 0.21.14 trunk --locked || give_up "Trunk could not be installed."
  # The program must match the library exactly.
  local version
  version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen-cli "$version" wasm-bindgen || give_up "wasm-bindgen $version could not be installed."
  trunk_flags=(--release --locked)
  if from_conda binaryen binaryen=121 || have wasm-opt; then trunk_flags+=(--offline); fi
  cargo fetch --locked --quiet
}

# Exports CHROMIUM, which stays empty for Playwright's own.
need_chromium() {
  need_node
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
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
}
