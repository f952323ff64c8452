# shellcheck shell=bash disable=SC2034
# What make-deb and make-tarball share. Both take BUILD, which holds a built binary, and DEST.
set -euo pipefail
umask 022
export LC_ALL=C

if (($# != 2)); then
  echo "usage: $0 BUILD DEST" >&2
  exit 2
fi
build=$1
dest=$2
deploy=$(cd "$(dirname "$0")" && pwd)
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$dest"

# Installs below a prefix, with the notices of the code that is compiled into the binary.
stage() {
  local notices=$1/share/doc/redherring/licenses package
  # Naming the component spares install_manifest.txt, which may record a real installation.
  cmake --install "$build" --component Unspecified --prefix "$1" --strip >/dev/null
  install -D -m 644 "$build/web/node_modules/preact/LICENSE" "$notices/preact"
  for package in libcli11-dev libutfcpp-dev nlohmann-json3-dev; do
    cp "/usr/share/doc/$package/copyright" "$notices/${package%-dev}"
  done
}
