# What the Action's scripts share.
# shellcheck shell=bash disable=SC2034 # each uses only a part
set -euo pipefail

home=$RUNNER_TEMP/redherring
program=$home/program/bin/redherring

fail() {
  echo "::error title=redherring::$1"
  exit 1
}

output() {
  echo "$1=$2" >>"$GITHUB_OUTPUT"
}

unpack() {
  mkdir -p "$home/program"
  tar -xzf "$1" -C "$home/program" --strip-components 1
}
