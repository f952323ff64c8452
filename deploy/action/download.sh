#!/usr/bin/env bash
# Gets the binary of the release that the Action's ref stands for, and names the caches. It sets the output
# build-key where the binary is to be built instead, which a failure of any request never causes.
# shellcheck source=deploy/action/common.sh
source "$(dirname "$0")/common.sh"
cd "$GITHUB_ACTION_PATH"

[[ $(uname -s) == Linux ]] || fail "It runs on Linux only. The jobs that it reports on can run anywhere."
build=${INPUT_BUILD,,}
[[ $build =~ ^(auto|true|false)$ ]] || fail "The input build must be auto, true or false."
version=$(sed -n 's/^project(redherring VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
tarball=redherring-$version-linux-$(uname -m).tar.gz

# An older release refuses a newer database, so each schema has its own history.
schemas=(db/*.sql)
output history-prefix "redherring-history-${#schemas[@]}-"
output history-key "redherring-history-${#schemas[@]}-$GITHUB_RUN_ID-$(date +%s%N)"
[[ ! -x $program ]] || exit 0
mkdir -p "$home"

# Where the release is. The job's token goes to no other server than its own.
server=$GITHUB_SERVER_URL api=$GITHUB_API_URL repository=$ACTION_REPOSITORY
token=${INPUT_RELEASE_TOKEN:-$GITHUB_TOKEN}
if [[ -n $INPUT_RELEASES ]]; then
  [[ ${INPUT_RELEASES%/} =~ ^(https?://[^/@[:space:]]+)/([[:alnum:]_.-]+/[[:alnum:]_.-]+)$ ]] ||
    fail "The input releases must be a repository's address, such as https://github.com/OWNER/redherring."
  repository=${BASH_REMATCH[2]%.git}
  if [[ ${BASH_REMATCH[1]} != "$server" ]]; then
    server=${BASH_REMATCH[1]} token=$INPUT_RELEASE_TOKEN api=${BASH_REMATCH[1]}/api/v3
    [[ $server != https://github.com && $server != https://*.ghe.com ]] || api=https://api.${server#https://}
  fi
fi

# get FILE URL [HEADER...]: sets `status`, and `reason` where it fails.
get() {
  status=$(printf '%s\n' "${@:3}" |
    curl -sSL --retry 3 --connect-timeout 20 --max-time 300 -H @- -w '%{http_code}' -o "$home/$1" "$2" 2>"$home/error") ||
    { reason="$2: $(tail -n 1 "$home/error")" && return 1; }
  [[ $status == 200 ]] && return
  reason="$2 answered $status $(sed -n 's/.*"message": *"\([^"]*\)".*/\1/p' "$home/$1" | head -n 1)"
  return 1
}

# ask FILE PATH MEDIA-TYPE: likewise, from the API.
ask() {
  get "$1" "$api/repos/$repository/$2" "Accept: $3" ${token:+"Authorization: Bearer $token"}
}

give_up() {
  local advice="Run the job again, or set the input build to true to build it from source."
  [[ $status != 40[134] ]] || advice="For a private repository, pass a release-token that may read its contents.\
 If the release is in another repository or on another server, name that in the input releases."
  fail "Could not download release v$version: ${reason% }. $advice"
}

# A commit's id, a branch or a tag such as v1 stands for the release whose commit it names.
is_release() {
  [[ -z $INPUT_RELEASES && $ACTION_REF != "v$version" ]] || return 0
  [[ -n $ACTION_REF ]] || return 1
  if ! ask released "commits/v$version" application/vnd.github.sha; then
    # The repository answers, and has no such tag.
    [[ $status == 422 ]] && return 1
    give_up
  fi
  [[ $(<"$home/released") != "$ACTION_REF" ]] || return 0
  ask own "commits/$ACTION_REF" application/vnd.github.sha || give_up
  [[ $(<"$home/own") == "$(<"$home/released")" ]]
}

checksum() {
  awk -v name="$tarball" '$2 == name' "$home/SHA256SUMS"
}

# This costs no quota. A server that wants a login answers with its page for that, which holds no checksum.
download_publicly() {
  local folder=$server/$repository/releases/download/v$version
  get SHA256SUMS "$folder/SHA256SUMS" && [[ -n $(checksum) ]] && get "$tarball" "$folder/$tarball"
}

download_from_api() {
  local name id
  ask release.json "releases/tags/v$version" application/vnd.github+json || give_up
  for name in SHA256SUMS "$tarball"; do
    # A job's container may have no jq. An asset's address comes before its name.
    id=$(grep -oE '"(url|name)": *"[^"]*"' "$home/release.json" | awk -F '"' -v name="$name" '
      $2 == "url" && sub(/.*\/releases\/assets\//, "", $4) { id = $4 }
      $2 == "name" && $4 == name && id != "" { print id; id = "" }') || true
    [[ $id =~ ^[0-9]+$ ]] || fail "Release v$version of $repository has no file $name. Add it, or name a\
 repository that has it in the input releases, or set the input build to true."
    ask "$name" "releases/assets/$id" application/octet-stream || give_up
  done
}

[[ $build == true ]] || command -v curl >/dev/null || fail "It needs curl to download its release."
if [[ $build != true ]] && is_release; then
  download_publicly || download_from_api
  checksum | (cd "$home" && sha256sum --check --status 2>/dev/null) || fail "$tarball does not match its checksum."
  unpack "$home/$tarball"
  exit 0
fi

[[ $build != false ]] || fail "${ACTION_REF:-A local copy} is not release v$version, and the input build is false."
[[ $build == true ]] || echo "${ACTION_REF:-A local copy} is not release v$version, so it is built from source."
sources=$(find CMakeLists.txt cmake db deploy service signatures web -name node_modules -prune -o -type f -print0 |
  LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
output build-key "redherring-build-$(uname -m)-${sources:0:32}"
# The events that an outsider can cause on the default branch get a read-only cache.
case $GITHUB_EVENT_NAME in
  push | pull_request | merge_group | schedule | *_dispatch) output keep-build true ;;
esac
