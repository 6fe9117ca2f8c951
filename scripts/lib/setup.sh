# shellcheck shell=bash
# Sourced by the scripts. Finds each tool or installs it into a cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
tools="${BITTERSWEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bittersweet}"
wasm_target=wasm32-unknown-unknown
# shellcheck disable=SC2034 # The scripts use it.
built="${CARGO_TARGET_DIR:-target}"
tested_rust=1.96.0
# Its installer leaves a shell function, which a script cannot see, and this variable.
micromamba="${MAMBA_EXE:-$(command -v micromamba || echo "$HOME/.local/bin/micromamba")}"
export BITTERSWEET_BEGAN="${BITTERSWEET_BEGAN:-$(date +%s)}"
PATH="$PWD/scripts/lib/bin:$PATH"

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
    have "$micromamba" || return 1
    stage "Installing $* from conda-forge" "under a minute"
    rm -rf "$prefix"
    "$micromamba" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo CRATE VERSION [FLAG...]: the same for a crate's program. Not optimising it saves more time than it ever costs.
from_cargo() {
  local prefix="$tools/$1-$2"
  if [[ ! -e "$prefix/bin/$1" ]]; then
    stage "Compiling $1" "once"
    CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --root "$prefix" "$1@$2" "${@:3}" >&2 || return 1
  fi
  PATH="$prefix/bin:$PATH"
}

from_apt() {
  [[ "$(id -u)" == 0 ]] && have apt-get || return 1
  stage "Installing $* with apt" "a minute or two"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# is_at_least VERSION COMMAND...: whether the command runs, and the first version that it prints is this one or later.
is_at_least() {
  local found
  found="$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1)" || true
  [[ -n "$found" && "$(printf '%s\n' "$1" "$found" | sort -V | head -n 1)" == "$1" ]]
}

oldest_rust="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"

has_good_rust() {
  have cargo && is_at_least "$oldest_rust" rustc --version &&
    [[ -d "$(rustc --print target-libdir --target "$wasm_target" 2>/dev/null)" ]]
}

need_rust() {
  has_good_rust ||
    from_conda "rust-$tested_rust" "rust=$tested_rust" "rust-std-$wasm_target=$tested_rust" ||
    { have rustup && rustup target add "$wasm_target" && has_good_rust; } ||
    give_up "Rust $oldest_rust or later is needed, with the $wasm_target target. Install micromamba, or install or update rustup's Rust, and run this again."
  have cc || give_up "A C compiler is needed, as cc. Install one, such as Debian's build-essential, and run this again."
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

need_node_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed; then
    stage "Installing the npm packages" "under a minute"
    npm ci --loglevel=error --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
}

need_build_tools() {
  need_rust
  need_node_packages
  # An older wasm-opt fails at the last step, so the one on PATH is never used.
  # npm's is the same version, and writes the same bytes, but takes a minute longer.
  from_conda binaryen binaryen=121 || PATH="$PWD/node_modules/.bin:$PATH"
  cargo fetch --locked --quiet
  # Cargo's flags for wasm. Panic messages hold source paths, so this machine's part is cut out of them.
  local registry flags="'--remap-path-prefix=$PWD/='"
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do flags+=", '--remap-path-prefix=$registry='"; done
  # shellcheck disable=SC2034 # The scripts use it.
  for_release=(--locked --target "$wasm_target" --config "target.$wasm_target.rustflags = [$flags]")
}

need_licence_tool() { from_cargo cargo-bundle-licenses 5.0.0 --quiet; }

# Trunk would otherwise download wasm-bindgen from GitHub. Ours is built while the app is, and yields to it.
need_trunk() {
  need_rust
  need_node
  is_at_least 0.21.14 trunk --version ||
    from_conda trunk-0.21.14 trunk=0.21.14 ||
    from_cargo trunk 0.21.14 --no-default-features ||
    give_up "Trunk 0.21.14 or later is needed. Install it or micromamba, and run this again."
  cargo fetch --locked
  export TRUNK_OFFLINE=true
  nice -n 19 wasm-bindgen --version >/dev/null &
}

# Exports CHROMIUM, which stays empty for Playwright's own. The headless shell opens a page in half the time.
need_chromium() {
  need_node_packages
  find_shell() { command -v chromium-headless-shell; }
  find_browser() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  CHROMIUM="${CHROMIUM:-$(find_shell || { from_apt chromium-headless-shell >&2 && find_shell; } || find_browser || true)}"
  [[ -n "$CHROMIUM" ]] || npx playwright install chromium || give_up "Chromium is needed. Put one on PATH."
  [[ -z "$CHROMIUM" ]] || is_at_least 121.0 "$CHROMIUM" --version || give_up "$CHROMIUM is too old for the tests, which need Chromium 121. Set CHROMIUM to a newer one."
  export CHROMIUM
}

find_mona() { have mona || from_apt mona; }

need_test_tools() {
  need_chromium
  find_firefox() { command -v firefox-esr || command -v firefox; }
  FIREFOX="${FIREFOX:-$(find_firefox || { { from_apt firefox-esr >&2 || from_conda firefox firefox; } && find_firefox; } || true)}"
  [[ -z "$FIREFOX" ]] || is_at_least 129.0 "$FIREFOX" --version || give_up "$FIREFOX is too old for the tests, which need Firefox 129. Set FIREFOX to a newer one."
  export FIREFOX
  find_webkit() { have xvfb-run && command -v WebKitWebDriver; }
  WEBKIT_DRIVER="${WEBKIT_DRIVER:-$(find_webkit || { from_apt webkit2gtk-driver xvfb xauth >&2 && find_webkit; } || true)}"
  export WEBKIT_DRIVER
  # Orca needs a Chromium with windows, which the headless shell is not.
  find_orca() { have orca && have speech-dispatcher && have xdotool && have gdbus && have Xvfb && command -v chromium; }
  local for_orca=(orca speech-dispatcher speech-dispatcher-espeak-ng at-spi2-core dbus libglib2.0-bin xdotool xvfb chromium)
  ORCA_CHROMIUM="${ORCA_CHROMIUM:-$(find_orca || { from_apt "${for_orca[@]}" >&2 && find_orca; } || true)}"
  export ORCA_CHROMIUM
  find_mona || true
  is_at_least 0.7 shellcheck --version || from_conda shellcheck shellcheck || from_apt shellcheck || give_up "ShellCheck 0.7 or later is needed. Install it or micromamba."
  is_at_least 1.7 actionlint --version || from_conda actionlint actionlint || true
  from_cargo leptosfmt 0.1.33 --quiet || give_up "leptosfmt could not be installed."
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
}
