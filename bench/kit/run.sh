#!/bin/sh
# Runs a program on every test in the data folder beside this script.
# usage: sh run.sh COMMAND...    such as: sh run.sh python3 mine.py
set -u
seconds='@SECONDS@'
words_file='@FILE@'
order='@ORDER@'
[ $# -gt 0 ] || { echo "usage: sh run.sh COMMAND..." >&2 && exit 2; }
if [ -e "$words_file" ]; then
  echo "Each test writes $words_file here, so move the one that is here away first." >&2
  exit 2
fi
output=$(mktemp)
trap 'rm -f "$output" "$words_file"' EXIT

# A word a line, so that white space makes no difference.
fields() { tr -s ' \t\r' ' ' < "$1" | sed 's/^ //; s/ $//' | "$order" | tr ' ' '\n' | grep .; }

failed=0
for input in "$(dirname "$0")"/data/*/*.in; do
  test=${input%.in}
  if [ -n "$words_file" ]; then cp "$test.words" "./$words_file"; fi
  # shellcheck disable=SC2046 # Each word of the file is one argument.
  timeout "$seconds" "$@" $(cat "$test.args" 2> /dev/null) < "$input" > "$output"
  case $? in
    0) [ "$(fields "$output")" = "$(fields "$test.ans")" ] && result=right || result='@DIFFERENT@' ;;
    124) result="over $seconds s" ;;
    *) result=crashed ;;
  esac
  echo "$(basename "$test"): $result"
  [ "$result" = right ] || failed=1
done
exit "$failed"
