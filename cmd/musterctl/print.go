package main

import (
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/report"
	"muster/domain/school"
	"muster/persistence/printout"
)

type printCmd struct {
	Battle    printBattleCmd    `cmd:"" help:"A battle's summary."`
	Army      printArmyCmd      `cmd:"" help:"An army list."`
	Duel      printDuelCmd      `cmd:"" help:"The record of a duel or a melee."`
	Character printCharacterCmd `cmd:"" help:"A character sheet."`
	Plot      printPlotCmd      `cmd:"" help:"A blank dueling plot."`
	Training  printTrainingCmd  `cmd:"" help:"A character's training sheet, or the whole party's."`
	Saga      printSagaCmd      `cmd:"" help:"A character's saga sheet."`
	Skirmish  printSkirmishCmd  `cmd:"" help:"A skirmish's record."`
	Recap     printRecapCmd     `cmd:"" help:"What has happened since last time, and what falls due next."`
}

type printFlags struct {
	Output  string `short:"o" required:"" placeholder:"FILE" help:"Where to write: a .pdf or .md file."`
	Players bool   `help:"The players' copy, without enemy figures or the GM's notes."`
	Paper   string `enum:"a4,letter" default:"a4" help:"The size of a PDF: a4 or letter."`
}

type printView struct {
	File     string   `json:"file"`
	Warnings []string `json:"warnings"`
}

func (v printView) lines() []string { return append([]string{"Wrote " + v.File + "."}, v.Warnings...) }

func (f *printFlags) write(s *session, compose func() (report.Document, error)) error {
	if _, err := s.read(); err != nil {
		return err
	}
	doc, err := compose()
	if err != nil {
		return err
	}
	if f.Players {
		doc = report.RedactHidden(s.Campaign(), doc)
	}
	warnings, err := printout.Write(f.Output, doc, printout.Size(f.Paper))
	if err != nil {
		return err
	}
	return s.show(printView{f.Output, append([]string{}, warnings...)})
}

type printBattleCmd struct {
	Name string `arg:""`
	printFlags
	Side *battle.Side `placeholder:"SIDE" help:"The players' side; by default the one with more PCs."`
}

func (c *printBattleCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		b, err := s.Campaign().FindBattle(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		log, err := s.BattleLog(b.ID)
		if err != nil {
			return report.Document{}, err
		}
		audience := report.Copy{Players: c.Players, Side: b.PlayersSide()}
		set(&audience.Side, c.Side)
		return report.Battle(b, log, audience)
	})
}

type printArmyCmd struct {
	Name string `arg:""`
	printFlags
}

func (c *printArmyCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		id, err := s.army(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		return report.Army(s.Campaign().Force(id), s.Rules(), s.Campaign().Date(), report.Copy{Players: c.Players}), nil
	})
}

type printTrainingCmd struct {
	Name string `arg:"" optional:"" help:"A character; with none, every PC in play."`
	printFlags
}

func (c *printTrainingCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		if c.Name == "" {
			return report.Training(s.Party())
		}
		id, err := s.character(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		return report.Training([]*school.Pupil{s.Pupil(id)})
	})
}

type printDuelCmd struct {
	Name string `arg:""`
	printFlags
}

func (c *printDuelCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		d, err := s.fight(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		log, err := s.FightLog(d.ID)
		if err != nil {
			return report.Document{}, err
		}
		if d.Game == combat.OSRIC {
			return report.Melee(s.Campaign().Melees.Get(d.ID), log, report.Copy{Players: c.Players})
		}
		return report.Duel(s.Campaign().Duels.Get(d.ID), log, report.Copy{Players: c.Players})
	})
}

type printCharacterCmd struct {
	Name string `arg:""`
	printFlags
}

func (c *printCharacterCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		id, err := s.character(c.Name)
		if err != nil {
			return report.Document{}, err
		}
		return report.Character(s.Pupil(id), s.Combatant(id), s.Duelist(id), report.Copy{Players: c.Players}), nil
	})
}

type printPlotCmd struct{ printFlags }

func (c *printPlotCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) { return report.BlankPlot(s.Rules().Duel), nil })
}
