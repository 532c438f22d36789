//go:build linux

// Musterbench takes the figures of docs/performance.md and prints them as
// Markdown. "make bench" builds and runs it; it is not part of a release.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strings"

	"muster/domain/randomplay"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

var (
	folder  = flag.String("in", ".", "the folder for the campaigns, on the disk that is to be measured")
	reuse   = flag.Bool("reuse", false, "keep the campaigns that an earlier run generated")
	only    = flag.String("only", "size,saving,upkeep,start,screen,memory", "the tables to print")
	profile = flag.String("profile", "", "write a CPU profile of this process to a file")
	script  = flag.String("window", "", "be the window under test, and follow this script on the campaign named")
)

// sizes are the multiples of a usual campaign that are measured.
var sizes = []int{1, 10}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	flag.Parse()
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	if *script != "" {
		beWindow(*script, flag.Arg(0))
		return
	}
	check(os.MkdirAll(*folder, 0o777))
	for _, times := range sizes {
		if _, err := os.Stat(original(times)); err != nil || !*reuse {
			generate(times)
		}
	}
	tables := map[string]func(){
		"size": printSize, "saving": printSaving, "upkeep": printUpkeep,
		"start": printStart, "screen": printScreen, "memory": printMemory,
	}
	for name := range strings.SplitSeq(*only, ",") {
		if tables[name] == nil {
			check(fmt.Errorf("there is no table called %q", name))
		}
		tables[name]()
		fmt.Println()
	}
}

func original(times int) string { return filepath.Join(*folder, fmt.Sprintf("x%d.muster", times)) }

// generate plays a campaign up to size and leaves a battle under way. It works
// in memory if it can, since it would spend minutes waiting for a disk.
func generate(times int) {
	log.Printf("Playing a campaign of %d times the usual size.", times)
	scratch, err := os.MkdirTemp("/dev/shm", "musterbench")
	if err != nil {
		scratch = must(os.MkdirTemp("", "musterbench"))
	}
	file := must(campaignfile.Create(filepath.Join(scratch, "grown.muster"), campaignfile.Start{Seed: new(uint64(1))}))
	check(randomplay.Grow(file.Desk, randomplay.Usual(times)))
	check(errorOf(randomplay.PitchedBattle(file.Desk)))
	check(os.RemoveAll(original(times)))
	check(file.SaveCopy(original(times)))
	check(file.Close())
	check(os.RemoveAll(scratch))
}

// fresh makes a copy of a generated campaign to work on, with no backups.
func fresh(times int) string {
	work := filepath.Join(*folder, fmt.Sprint("work", times))
	check(os.RemoveAll(work))
	check(os.Mkdir(work, 0o777))
	path := filepath.Join(work, "Bench.muster")
	check(persistence.Copy(original(times), path))
	return path
}

func printHead(titles ...string) {
	printRow(titles...)
	fmt.Println(strings.Repeat("|---", len(titles)) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// against writes a figure with its ratio to a yardstick.
func against(figure, yardstick float64, format string) string {
	return fmt.Sprintf(format+" (%.2fx)", figure, figure/yardstick)
}
