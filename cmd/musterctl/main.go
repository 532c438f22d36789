// Musterctl does what Muster's window does, without the window: for printing,
// importing and scripting. docs/musterctl.md lists its commands and JSON keys.
package main

import (
	"errors"
	"fmt"
	"os"
	"reflect"

	"github.com/alecthomas/kong"

	"muster/persistence/campaignfile"
	"muster/resources"
)

type commandLine struct {
	Campaign string  `short:"c" placeholder:"FILE" help:"The campaign file; by default the one that the window opens."`
	JSON     bool    `name:"json" help:"Print one JSON value."`
	Seed     *uint64 `placeholder:"N" help:"Restart Muster's dice from this number."`

	Dice []string `placeholder:"FACES" help:"Faces thrown at the table, in the order asked, such as 63,41,5. Muster rolls the rest."`

	Version kong.VersionFlag `help:"Print the version."`

	New       newCmd       `cmd:"" help:"Create a campaign."`
	Undo      undoCmd      `cmd:"" help:"Take back the last action."`
	Redo      redoCmd      `cmd:"" help:"Make the last undone action again."`
	Games     gamesCmd     `cmd:"" help:"Which of the three games the campaign plays."`
	Rules     rulesCmd     `cmd:"" help:"Read and set the rules."`
	Roster    rosterCmd    `cmd:"" help:"Characters."`
	Award     awardCmd     `cmd:"" help:"Share XP and gold among the party, or any few."`
	Bestiary  bestiaryCmd  `cmd:"" help:"Creatures, for foes and troops."`
	Army      armyCmd      `cmd:"" help:"Armies and their units."`
	Battle    battleCmd    `cmd:"" help:"Mass battles."`
	Duel      duelCmd      `cmd:"" help:"Duels."`
	Saga      sagaCmd      `cmd:"" help:"The Ars Magica saga: sheets, groups and skirmishes."`
	School    schoolCmd    `cmd:"" help:"Schools, secret passes, styles and kung-fu."`
	Calendar  calendarCmd  `cmd:"" help:"The campaign's time."`
	Chronicle chronicleCmd `cmd:"" help:"List what has happened, to one character or to everyone."`
	Night     nightCmd     `cmd:"" help:"Mark the start of a game night in the chronicle."`
	Jot       jotCmd       `cmd:"" help:"Write a line of your own in the chronicle."`
	Ledger    ledgerCmd    `cmd:"" help:"List the gold that has come and gone."`
	Print     printCmd     `cmd:"" help:"Write a printout as PDF or Markdown."`
	exchangeCommands
	backupCommands
}

func main() {
	s := &session{out: os.Stdout, errOut: os.Stderr}
	os.Exit(s.run(os.Args[1:]))
}

// run carries out one command and returns the exit status: 1 for a refusal, 2 for bad usage.
func (s *session) run(args []string) int {
	fail := func(status int, err error) int {
		_, _ = fmt.Fprintln(s.errOut, "musterctl:", err) // there is nowhere else to report to
		return status
	}
	printedHelp := false
	parser, err := kong.New(&s.line,
		kong.Name("musterctl"), kong.Description("Muster's operations without the window."),
		kong.Writers(s.out, s.errOut), kong.Exit(func(int) { printedHelp = true }),
		kong.WithHyphenPrefixedParameters(true), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decodeInt)), kong.KindMapper(reflect.Uint64, kong.MapperFunc(decodeSeed)),
		kong.Vars{"version": "musterctl " + resources.Version})
	if err != nil {
		return fail(1, err)
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parsed, err := parser.Parse(args)
	if err == nil {
		s.given, err = givenFlags(parsed)
	}
	switch {
	case printedHelp:
		return 0
	case err != nil:
		return fail(2, fmt.Errorf("%w (see musterctl --help)", err))
	}
	s.script.Faces = s.line.Dice
	err = catchPanic(func() error { return s.carryOut(parsed.Selected().Target) })
	s.warnOfRuleFaults()
	if err := s.close(err); err != nil {
		return fail(1, err)
	}
	if s.line.Seed != nil && !s.seeded {
		// Every command takes --seed, so that a script can give it to all alike.
		fail(0, errors.New("warning: --seed was not used, since this command rolls none of the campaign's dice"))
	}
	if s.backupFailure != nil {
		return fail(0, fmt.Errorf("warning: %w", s.backupFailure))
	}
	return 0
}

// catchPanic turns a panic into an error that says where it is logged.
func catchPanic(command func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = campaignfile.LogFault(cause)
		}
	}()
	return command()
}
