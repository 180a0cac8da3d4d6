// Runs Go's profiler round a program, and writes its profile to a file in LADDER_SAMPLES.
package main

import (
	ladderos "os"
	ladderruntime "runtime"
	ladderpprof "runtime/pprof"
)

func ladderSampled(program func()) {
	file, _ := ladderos.CreateTemp(ladderos.Getenv("LADDER_SAMPLES"), "")
	ladderruntime.SetCPUProfileRate(1000)
	ladderpprof.StartCPUProfile(file)
	defer ladderpprof.StopCPUProfile()
	program()
}
