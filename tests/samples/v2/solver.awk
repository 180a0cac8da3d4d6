#!/usr/bin/env -S awk -W interactive -f
# A solver that speaks version 2 of the protocol itself.

function pattern(word, at) { return substr(word, 1, at - 1) "*" substr(word, at + 1) }

function ladder_length(from, to,    words_to, queue, head, last, at, steps, step) {
  words_to[from] = 1
  queue[last = 1] = from
  for (head = 1; head <= last; head++)
    for (at = 1; at <= length(from); at++)
      for (step = split(bucket[pattern(queue[head], at)], steps, " "); step > 0; step--)
        if (!(steps[step] in words_to)) {
          words_to[steps[step]] = words_to[queue[head]] + 1
          queue[++last] = steps[step]
        }
  return words_to[to] + 0
}

BEGIN { print "ladder-protocol 2"; fflush() }

{ reply = "ok" }
$1 == "words" { split("", bucket); word_count = split($0, words, " ") }
$1 == "queries" { end_count = split($0, ends, " ") }
$1 == "prepare" {
  for (i = 2; i <= word_count; i++)
    for (at = 1; at <= length(words[i]); at++)
      bucket[pattern(words[i], at)] = bucket[pattern(words[i], at)] " " words[i]
}
$1 == "answer" {
  reply = ""
  for (i = 2; i < end_count; i += 2) reply = reply " " ladder_length(ends[i], ends[i + 1])
}
{ print reply; fflush() }
