#!/usr/bin/env -S awk -W interactive -f
# A solver that speaks version 1 of the protocol itself.

function one_apart(one, other,    at, count) {
  for (at = 1; at <= length(one); at++) count += substr(one, at, 1) != substr(other, at, 1)
  return count == 1
}

BEGIN { print "ladder-protocol 1"; fflush() }

{
  split("", words_to)
  words_to[$1] = 1
  queue[last = 1] = $1
  for (head = 1; head <= last; head++)
    for (field = 3; field <= NF; field++)
      if (!($field in words_to) && one_apart(queue[head], $field)) {
        words_to[$field] = words_to[queue[head]] + 1
        queue[++last] = $field
      }
  print words_to[$2] + 0
  fflush()
}
