// Answers the requests in sessions/adapter.hpp for a Go solution, on descriptors 3 and 4. It shares
// a package with the solution, so all of its names start with "ladder".
package main

import (
	ladderbufio "bufio"
	ladderjson "encoding/json"
	ladderfmt "fmt"
	ladderos "os"
	ladderruntime "runtime"
	ladderstrings "strings"
	laddertime "time"
)

// ladderReplies has a function for each request, which is given its fields.
type ladderReplies = map[string]func(fields []string) string

var ladderWords []string

// ladderWritten gives an answer as JSON with no spaces.
func ladderWritten(answer interface{}) string {
	text, _ := ladderjson.Marshal(answer)
	return ladderstrings.ReplaceAll(string(text), " ", `\u0020`) + " "
}

func ladderLiveBytes() int64 {
	var stats ladderruntime.MemStats
	ladderruntime.GC()
	ladderruntime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc + stats.StackInuse)
}

func ladderBytesIfMetered() int64 {
	if ladderos.Getenv("LADDER_PURPOSE") != "meter" {
		return 0
	}
	return ladderLiveBytes()
}

// This file is compiled first, so this is set before any variable of the solution's.
var ladderBytesAtStart = ladderBytesIfMetered()
var ladderLoadedBytes int64

// ladderMemory collects again and again during the work, since only then is it known what is live.
// Work that is over too soon for that is repeated. It is given room for its copy of the list, which
// is live throughout, and so is no part of its memory.
func ladderMemory(work func(words []string)) string {
	words := make([]string, len(ladderWords))
	defer ladderruntime.KeepAlive(words)
	before := ladderLiveBytes() - ladderLoadedBytes
	var peak int64
	for collections := 0; collections < 50; {
		done := make(chan bool, 1)
		go func() {
			work(words)
			done <- true
		}()
		for ; len(done) == 0; collections++ {
			if live := ladderLiveBytes(); live > peak {
				peak = live
			}
		}
	}
	held := ladderLiveBytes()
	return ladderfmt.Sprintf("bytes=%d peak_bytes=%d", held-before, peak-before)
}

func ladderFunctionReplies(solve func(string, string, []string) interface{}) ladderReplies {
	answer := func(ends []string) string {
		var reply ladderstrings.Builder
		var elapsed laddertime.Duration
		for at := 0; at < len(ends); at += 2 {
			words := append([]string{}, ladderWords...)
			start := laddertime.Now()
			found := solve(ends[at], ends[at+1], words)
			elapsed += laddertime.Since(start)
			reply.WriteString(ladderWritten(found))
		}
		return ladderfmt.Sprintf("%squery_ns=%d", reply.String(), elapsed.Nanoseconds())
	}
	meter := func(ends []string) string {
		return ladderMemory(func(words []string) {
			for at := 0; at < len(ends); at += 2 {
				copy(words, ladderWords)
				solve(ends[at], ends[at+1], words)
			}
		})
	}
	return ladderReplies{"answer": answer, "meter": meter}
}

type ladderQuery = func(string, string) int

// ladderPrepared is the Length method of what was prepared.
var ladderPrepared ladderQuery

// ladderAsk gives the lengths with spaces between them, and the nanoseconds that they took.
func ladderAsk(ends []string) (string, int64) {
	lengths := make([]int, len(ends)/2)
	start := laddertime.Now()
	for at := range lengths {
		lengths[at] = ladderPrepared(ends[2*at], ends[2*at+1])
	}
	elapsed := laddertime.Since(start)
	return ladderstrings.Trim(ladderfmt.Sprint(lengths), "[]"), elapsed.Nanoseconds()
}

func ladderPreparedReplies(build func([]string) ladderQuery) ladderReplies {
	prepare := func(ends []string) string {
		start := laddertime.Now()
		ladderPrepared = build(ladderWords)
		prepareNs := laddertime.Since(start).Nanoseconds()
		lengths, queryNs := ladderAsk(ends)
		return ladderfmt.Sprintf("%s prepare_ns=%d query_ns=%d", lengths, prepareNs, queryNs)
	}
	drop := func([]string) string {
		ladderPrepared = nil
		return "ok"
	}
	answer := func(ends []string) string {
		lengths, queryNs := ladderAsk(ends)
		return ladderfmt.Sprintf("%s query_ns=%d", lengths, queryNs)
	}
	meter := func(ends []string) string {
		return ladderMemory(func(words []string) {
			ladderPrepared = nil
			copy(words, ladderWords)
			ladderPrepared = build(words)
			ladderAsk(ends)
		})
	}
	return ladderReplies{"prepare": prepare, "drop": drop, "answer": answer, "meter": meter}
}

// ladderCounters calls the solution's counters function, if it has one.
var ladderCounters func() interface{}

func ladderCountersReply([]string) string {
	// Going through JSON takes a map of any kind of number.
	var totals map[string]ladderjson.Number
	if ladderCounters != nil {
		text, _ := ladderjson.Marshal(ladderCounters())
		_ = ladderjson.Unmarshal(text, &totals)
	}
	pairs := [][]string{}
	for name, total := range totals {
		pairs = append(pairs, []string{name, total.String()})
	}
	return ladderWritten(pairs)
}

func ladderWordsReply(words []string) string {
	ladderWords = words
	return "ok"
}

func ladderServe(replies ladderReplies) {
	ladderLoadedBytes = ladderBytesIfMetered() - ladderBytesAtStart
	replies["words"] = ladderWordsReply
	replies["counters"] = ladderCountersReply
	replies["holder"] = func([]string) string { return "list" }
	input := ladderbufio.NewReader(ladderos.NewFile(3, "requests"))
	output := ladderos.NewFile(4, "replies")
	ladderfmt.Fprintln(output, "ladder-adapter 1")
	for {
		line, failure := input.ReadString('\n')
		if failure != nil {
			return
		}
		fields := ladderstrings.Fields(line)
		ladderfmt.Fprintln(output, replies[fields[0]](fields[1:]))
	}
}
