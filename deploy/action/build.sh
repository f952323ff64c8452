#!/usr/bin/env bash
# Builds the Action's own sources, for a ref that has no release.
# shellcheck source=deploy/action/common.sh
source "$(dirname "$0")/common.sh"

"$GITHUB_ACTION_PATH/deploy/build-tarball" "$home/built"
unpack "$home"/built/redherring-*.tar.gz
