#!/usr/bin/env bash
# Gets the binary of the release that the Action's ref stands for, and names the caches.
# The output build-key is set where there is no such release.
# shellcheck source=deploy/action/common.sh
source "$(dirname "$0")/common.sh"
cd "$GITHUB_ACTION_PATH"

[[ $(uname -s) == Linux ]] || fail "It runs on Linux only. The jobs that it reports on can run anywhere."
version=$(sed -n 's/^project(redherring VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
tarball=redherring-$version-linux-$(uname -m).tar.gz

# An older release refuses a newer database, so each schema has its own history.
schemas=(db/*.sql)
output history-prefix "redherring-history-${#schemas[@]}-"
output history-key "redherring-history-${#schemas[@]}-$GITHUB_RUN_ID-$(date +%s%N)"
[[ ! -x $program ]] || exit 0

commit_of() {
  curl -fsSL --retry 3 -H 'Accept: application/vnd.github.sha' -H @- \
    "$GITHUB_API_URL/repos/$ACTION_REPOSITORY/commits/$1" <<<"Authorization: Bearer $GITHUB_TOKEN" 2>/dev/null
}

# A commit's id, a branch or a tag such as v1 stands for the release whose commit it names.
is_release() {
  local commit
  [[ $ACTION_REF == "v$version" ]] && return
  [[ -n $ACTION_REF ]] && commit=$(commit_of "$ACTION_REF") && [[ $commit == "$(commit_of "v$version")" ]]
}

download() {
  curl -fsSL --retry 3 -o "$home/$1" "$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/v$version/$1"
}

mkdir -p "$home"
if is_release && download SHA256SUMS && download "$tarball"; then
  (cd "$home" && awk -v name="$tarball" '$2 == name' SHA256SUMS | sha256sum --check --status) ||
    fail "$tarball does not match its checksum."
  unpack "$home/$tarball"
else
  sources=$(find CMakeLists.txt cmake db deploy service signatures web -name node_modules -prune -o -type f -print0 |
    LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
  output build-key "redherring-build-$(uname -m)-${sources:0:32}"
fi
