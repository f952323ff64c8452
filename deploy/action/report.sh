#!/usr/bin/env bash
# Runs `redherring report` with the Action's inputs, which arrive as variables and so stay text.
# shellcheck source=deploy/action/common.sh
source "$(dirname "$0")/common.sh"

files=()
[[ -z $INPUT_LOG ]] || files+=(--log="$INPUT_LOG")
shopt -s globstar
while read -r pattern; do
  pattern=${pattern%$'\r'}
  [[ -n $pattern ]] || continue
  mapfile -t found < <(compgen -G "$pattern" | sort)
  ((${#found[@]} > 0)) || fail "No file fits a line of the input reports. Did the tests write their report?"
  files+=("${found[@]/#/--log=}")
done <<<"${INPUT_REPORTS:-}"

if ((${#files[@]} > 0)); then
  own=.github/redherring/signatures
  [[ -d $own ]] || own=
  exec "$program" report ${own:+--signatures "$own"} "${files[@]}"
fi

case ${INPUT_DRY_RUN,,} in
  true) dry_run=--dry-run ;;
  false) dry_run= ;;
  *) fail "The input dry-run must be true or false." ;;
esac
# A self-hosted runner's user may have settings for a daemon.
exec "$program" report --config /dev/null --db "$home/history/redherring.db" --days="$INPUT_DAYS" \
  ${INPUT_PASSING_LOGS:+--passing-logs="$INPUT_PASSING_LOGS"} ${dry_run:+"$dry_run"} -- "${INPUT_RUN:-$GITHUB_REPOSITORY}"
