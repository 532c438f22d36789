// Muster is a campaign companion for a tabletop game master.
//
// Usage:
//
//	muster [FILE]
//
// With no file, it opens the campaign used last.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	_ "muster/cmd/muster/internal/locale"
	"muster/persistence/campaignfile"
	"muster/resources"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "muster:", err)
		os.Exit(1)
	}
}

func run() error {
	version := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: muster [--version] [FILE]\n\nOpens a campaign: FILE, or else the one used last.")
	}
	flag.Parse()
	switch {
	case *version:
		fmt.Println("muster", resources.Version)
		return nil
	case flag.NArg() > 1:
		return errors.New("one campaign at a time, please: put quotes round a path that has spaces")
	}
	if err := campaignfile.LogCrashes(); err != nil {
		fmt.Fprintln(os.Stderr, "muster: faults will not be logged:", err)
	}
	// X11 would class the window by its title. Under this name a desktop matches it to the menu entry.
	if err := os.Setenv("RESOURCE_NAME", "Muster"); err != nil {
		return err
	}
	muster, err := openWindow(flag.Arg(0))
	if err != nil {
		return explainNoWindow(err)
	}
	muster.Run()
	// A signal ends the window without the usual closing.
	return muster.Close()
}
