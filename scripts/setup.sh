# Set-up shared by scripts/run and scripts/test. Each step is skipped once it is done.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "Canfield: $*" >&2
  exit 1
}

# apt_install PACKAGE…: succeeds only where Debian's packages can be installed without asking for a password.
apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  echo "Installing $*…"
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq &&
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

find_python() {
  local name problem="Python 3.11 or newer is missing. Install it, or name it in PYTHON."
  for name in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
    "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
    if "$name" -c 'import sys; sys.exit(sys.maxsize < 2**32)'; then
      echo "$name"
      return
    fi
    problem="$name is a 32-bit Python, for which numba has no release. Install a 64-bit one, or name it in PYTHON."
  done
  fail "$problem"
}

make_venv() {
  [ -x .venv/bin/python ] && [ -x .venv/bin/pip ] && return
  [ -x .venv/bin/python ] && .venv/bin/python -m ensurepip --default-pip >/dev/null 2>&1 && return
  local python
  python=$(find_python) || exit 1
  echo "Making .venv…"
  "$python" -m venv --clear .venv 2>/dev/null ||
    fail "$python cannot make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv"
}

# install_python NAME TARGET: installs again only when pyproject.toml has changed or the checkout has moved.
install_python() {
  local stamp=".venv/installed-$1" wanted
  wanted="$PWD $(cksum <pyproject.toml)"
  make_venv
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  echo "Installing Python packages (the first time takes a minute or two)…"
  .venv/bin/python -m pip install --disable-pip-version-check --editable "$2" >.venv/pip.log 2>&1 || {
    tail -n 20 .venv/pip.log >&2
    fail "pip could not install the packages. Its whole output is in .venv/pip.log."
  }
  echo "$wanted" | tee .venv/installed-run >"$stamp"
}
