// Runs Go's profiler round a program, and writes its stacks to a file in LADDER_SAMPLES.
//
// The profile is read here because `go tool pprof` has to be compiled first in Go 1.26, which takes
// a minute. The numbers of the fields are those of pprof's profile.proto.
package main

import (
	ladderbytes "bytes"
	laddergzip "compress/gzip"
	ladderbinary "encoding/binary"
	ladderfmt "fmt"
	ladderio "io"
	ladderos "os"
	ladderruntime "runtime"
	ladderpprof "runtime/pprof"
)

// A protocol buffer's fields by their number. Each value is kept as its bytes.
type ladderMessage map[uint64][][]byte

func ladderDecoded(bytes []byte) ladderMessage {
	const hasLength = 2
	message := ladderMessage{}
	for len(bytes) > 0 {
		key, keySize := ladderbinary.Uvarint(bytes)
		bytes = bytes[keySize:]
		number, size := ladderbinary.Uvarint(bytes)
		if key&7 == hasLength {
			bytes, size = bytes[size:], int(number)
		}
		message[key>>3] = append(message[key>>3], bytes[:size])
		bytes = bytes[size:]
	}
	return message
}

func (message ladderMessage) numbers(field uint64) (all []uint64) {
	for _, bytes := range message[field] {
		for len(bytes) > 0 {
			number, size := ladderbinary.Uvarint(bytes)
			all, bytes = append(all, number), bytes[size:]
		}
	}
	return all
}

// A field that is left out is 0.
func (message ladderMessage) number(field uint64) uint64 {
	return append(message.numbers(field), 0)[0]
}

func (message ladderMessage) messages(field uint64) (all []ladderMessage) {
	for _, bytes := range message[field] {
		all = append(all, ladderDecoded(bytes))
	}
	return all
}

func ladderWriteStacks(profile ladderMessage, file ladderio.Writer) {
	const samples, locations, functions, texts = 2, 4, 5, 6 // Of a profile.
	const id = 1                                            // Of a location or a function.
	const fileName = 4                                      // Of a function.
	const lines = 4                                         // Of a location.
	const functionID, lineNumber = 1, 2                     // Of a line.
	const locationIDs, count = 1, 2                         // Of a sample.

	files := map[uint64][]byte{}
	for _, function := range profile.messages(functions) {
		files[function.number(id)] = profile[texts][function.number(fileName)]
	}
	places := map[uint64]string{}
	for _, location := range profile.messages(locations) {
		for _, line := range location.messages(lines) {
			places[location.number(id)] += ladderfmt.Sprintf("\t%s:%d", files[line.number(functionID)], line.number(lineNumber))
		}
	}
	for _, sample := range profile.messages(samples) {
		stack := ""
		for _, location := range sample.numbers(locationIDs) {
			stack += places[location]
		}
		ladderfmt.Fprintf(file, "%d%s\n", sample.number(count), stack)
	}
}

func ladderSampled(program func()) {
	var packed ladderbytes.Buffer
	ladderruntime.SetCPUProfileRate(1000)
	ladderpprof.StartCPUProfile(&packed)
	program()
	ladderpprof.StopCPUProfile()
	reader, _ := laddergzip.NewReader(&packed)
	profile, _ := ladderio.ReadAll(reader)
	file, _ := ladderos.CreateTemp(ladderos.Getenv("LADDER_SAMPLES"), "")
	ladderWriteStacks(ladderDecoded(profile), file)
}
