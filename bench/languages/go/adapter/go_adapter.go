// Serves a judge-style Go solution over the solver protocol, on descriptors 3 and 4. It shares a
// package with the solution, so all of its names start with "ladder".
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

type ladderSolver interface {
	load(words []string)
	prepare() string
	answer(ends []string) string
	meter(ends []string) string
}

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
// Work that is over too soon for that is repeated.
func ladderMemory(work func()) string {
	before := ladderLiveBytes() - ladderLoadedBytes
	var peak int64
	for collections := 0; collections < 50; {
		done := make(chan bool, 1)
		go func() {
			work()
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

type ladderFunction struct {
	solve func(string, string, []string) interface{}
	words []string
}

func (f *ladderFunction) load(words []string) { f.words = words }

func (f *ladderFunction) prepare() string { return "" }

func (f *ladderFunction) answer(ends []string) string {
	var reply ladderstrings.Builder
	var elapsed laddertime.Duration
	for at := 0; at < len(ends); at += 2 {
		words := append([]string{}, f.words...)
		start := laddertime.Now()
		found := f.solve(ends[at], ends[at+1], words)
		elapsed += laddertime.Since(start)
		reply.WriteString(ladderWritten(found))
	}
	return ladderfmt.Sprintf("%squery_ns=%d", reply.String(), elapsed.Nanoseconds())
}

func (f *ladderFunction) meter(ends []string) string {
	words := append([]string{}, f.words...)
	return ladderMemory(func() {
		for at := 0; at < len(ends); at += 2 {
			copy(words, f.words)
			f.solve(ends[at], ends[at+1], words)
		}
	})
}

type ladderQuery = func(string, string) int

type ladderPrepared struct {
	build  func([]string) ladderQuery
	words  []string
	length ladderQuery
}

func (p *ladderPrepared) load(words []string) { p.words, p.length = words, nil }

func (p *ladderPrepared) prepare() string {
	start := laddertime.Now()
	p.length = p.build(p.words)
	return ladderfmt.Sprintf(" prepare_ns=%d", laddertime.Since(start).Nanoseconds())
}

func (p *ladderPrepared) answer(ends []string) string {
	preparing := ""
	if p.length == nil {
		preparing = p.prepare()
	}
	lengths := make([]int, len(ends)/2)
	start := laddertime.Now()
	for at := range lengths {
		lengths[at] = p.length(ends[2*at], ends[2*at+1])
	}
	elapsed := laddertime.Since(start)
	return ladderfmt.Sprintf("%s%s query_ns=%d", ladderstrings.Trim(ladderfmt.Sprint(lengths), "[]"), preparing, elapsed.Nanoseconds())
}

func (p *ladderPrepared) meter(ends []string) string {
	given, words := p.words, append([]string{}, p.words...)
	defer ladderruntime.KeepAlive(given)
	return ladderMemory(func() {
		copy(words, given)
		p.load(words)
		p.answer(ends)
	})
}

// ladderCounters calls the solution's counters function, if it has one.
var ladderCounters func() interface{}

func ladderCountersReply() string {
	// Going through JSON takes a map of any kind of number.
	var totals map[string]int64
	if ladderCounters != nil {
		text, _ := ladderjson.Marshal(ladderCounters())
		_ = ladderjson.Unmarshal(text, &totals)
	}
	pairs := [][]string{}
	for name, total := range totals {
		pairs = append(pairs, []string{name, ladderfmt.Sprint(total)})
	}
	return ladderWritten(pairs)
}

func ladderReply(solver ladderSolver, request string, fields []string) string {
	switch request {
	case "words":
		solver.load(fields)
	case "prepare":
		return "ok" + solver.prepare()
	case "answer":
		return solver.answer(fields)
	case "meter":
		return solver.meter(fields)
	case "counters":
		return ladderCountersReply()
	}
	return "ok"
}

func ladderServe(solver ladderSolver) {
	ladderLoadedBytes = ladderBytesIfMetered() - ladderBytesAtStart
	requests := ladderbufio.NewReader(ladderos.NewFile(3, "requests"))
	replies := ladderos.NewFile(4, "replies")
	ladderfmt.Fprintln(replies, "ladder-adapter 1")
	for {
		line, failure := requests.ReadString('\n')
		if failure != nil {
			return
		}
		fields := ladderstrings.Fields(line)
		ladderfmt.Fprintln(replies, ladderReply(solver, fields[0], fields[1:]))
	}
}
