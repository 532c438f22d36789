package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/report"
	"muster/persistence/printout"
)

type printCmd struct {
	Battle    printBattleCmd    `cmd:"" help:"A battle's summary."`
	Army      printArmyCmd      `cmd:"" help:"An army list."`
	War       printWarCmd       `cmd:"" help:"An army's war record: its battles, recruits and pay, and each unit's honours."`
	Duel      printDuelCmd      `cmd:"" help:"The record of a duel or a melee."`
	Character printCharacterCmd `cmd:"" help:"A character sheet."`
	Plot      printPlotCmd      `cmd:"" help:"A blank dueling plot."`
	Training  printTrainingCmd  `cmd:"" help:"A character's training sheet, or the whole party's."`
	Board     printBoardCmd     `cmd:"" help:"The party board: what each PC knows and is studying, on one page."`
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

func (f *printFlags) audience(s *session) report.Copy {
	if f.Players {
		return report.PlayersCopy(s.Campaign())
	}
	return report.Copy{}
}

func (f *printFlags) write(s *session, doc report.Document) error {
	markdown := strings.EqualFold(filepath.Ext(f.Output), ".md")
	if err := s.refuseUnused(unused{markdown, "--paper", "Markdown has no pages"}); err != nil {
		return err
	}
	warnings, err := printout.Write(f.Output, doc, printout.Size(f.Paper))
	if err != nil {
		return err
	}
	return s.print(printView{f.Output, orEmpty(warnings)})
}

// printArgs are the name of what to print, and how.
type printArgs struct {
	Name string `arg:""`
	printFlags
}

type printBattleCmd struct {
	printArgs
	Side *battle.Side `placeholder:"SIDE" help:"The side whose figures the players' copy shows; by default the players' side."`
}

func (c *printBattleCmd) Show(s *session) error {
	if err := s.refuseUnused(unused{!c.Players, "--side", "the GM's copy shows both sides, so add --players"}); err != nil {
		return err
	}
	b, err := s.Campaign().FindBattle(c.Name)
	if err != nil {
		return err
	}
	log, err := s.BattleLog(b.ID)
	if err != nil {
		return err
	}
	audience := c.audience(s)
	audience.Side = c.Side
	doc, err := report.Battle(b, log, audience)
	if err != nil {
		return err
	}
	return c.write(s, doc)
}

type printArmyCmd struct{ printArgs }

func (c *printArmyCmd) Show(s *session) error {
	return s.withArmy(c.Name, func(id entity.ID) error {
		return c.write(s, report.Army(s.Campaign().Force(id), s.Rules(), s.Campaign().Date(), c.audience(s)))
	})
}

type printWarCmd struct{ printArgs }

func (c *printWarCmd) Show(s *session) error {
	return s.withArmy(c.Name, func(id entity.ID) error {
		doc, err := report.War(s.Campaign(), id, c.audience(s))
		if err != nil {
			return err
		}
		return c.write(s, doc)
	})
}

type printTrainingCmd struct {
	Name string `arg:"" optional:"" help:"A character; with none, every PC in play who is not hidden."`
	printFlags
}

func (c *printTrainingCmd) Show(s *session) error {
	id, err := s.findOptionalCharacter(c.Name)
	if err != nil {
		return err
	}
	var doc report.Document
	if id == 0 {
		doc, err = report.PartyTraining(s.Campaign(), s.Party())
	} else {
		doc, err = report.Training(s.Pupil(id), c.audience(s))
	}
	if err != nil {
		return err
	}
	return c.write(s, doc)
}

type printBoardCmd struct{ printFlags }

func (c *printBoardCmd) Show(s *session) error {
	doc, err := report.PartyBoard(s.Party(), c.audience(s))
	if err != nil {
		return err
	}
	return c.write(s, doc)
}

type printDuelCmd struct{ printArgs }

func (c *printDuelCmd) Show(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	return c.writeFight(s, fight)
}

type printSkirmishCmd struct{ printArgs }

func (c *printSkirmishCmd) Show(s *session) error {
	found, err := s.findSkirmish(c.Name)
	if err != nil {
		return err
	}
	return c.writeFight(s, s.Campaign().FightSummary(found.ID))
}

func (f *printFlags) writeFight(s *session, fight *combat.Summary) error {
	log, err := s.FightLog(fight.ID)
	if err != nil {
		return err
	}
	var doc report.Document
	switch fight.Game {
	case combat.OSRIC, combat.SouthSeasMelee:
		doc, err = report.Melee(s.Campaign().Melees.Get(fight.ID), log, f.audience(s))
	case combat.Saga:
		doc, err = report.Skirmish(s.Campaign().Skirmishes.Get(fight.ID), log, f.audience(s))
	default:
		doc, err = report.Duel(s.Campaign().Duels.Get(fight.ID), log, f.audience(s))
	}
	if err != nil {
		return err
	}
	return f.write(s, doc)
}

type printCharacterCmd struct{ printArgs }

func (c *printCharacterCmd) Show(s *session) error {
	return s.withCharacter(c.Name, func(id entity.ID) error {
		doc, err := report.Character(s.Pupil(id), s.Combatant(id), s.Duelist(id), c.audience(s))
		if err != nil {
			return err
		}
		return c.write(s, doc)
	})
}

type printSagaCmd struct{ printArgs }

func (c *printSagaCmd) Show(s *session) error {
	sheet, err := s.findSagaSheet(c.Name)
	if err != nil {
		return err
	}
	doc, err := report.SagaSheet(s.Campaign(), sheet, s.Rules().Saga, c.audience(s))
	if err != nil {
		return err
	}
	return c.write(s, doc)
}

type printPlotCmd struct{ printFlags }

func (c *printPlotCmd) Show(s *session) error {
	if err := s.refuseUnused(unused{true, "--players", "a blank plot is the same for everyone"}); err != nil {
		return err
	}
	return c.write(s, report.BlankPlot(s.Rules().Duel))
}

type printRecapCmd struct {
	printFlags
	Night *int   `xor:"from,to" placeholder:"N" help:"That game night alone."`
	Since *int   `xor:"from,to" placeholder:"N" help:"That game night and all since. By default, the latest in which anything has happened."`
	From  string `xor:"from" placeholder:"DATE" help:"The first day, such as '12 Harvest 1043'."`
	To    string `xor:"to" placeholder:"DATE" help:"The last day."`
	All   bool   `xor:"from,to" help:"The whole campaign."`
}

func (c *printRecapCmd) Show(s *session) error {
	span, err := c.span(s)
	if err != nil {
		return err
	}
	doc, err := report.Recap(s.Desk, span, c.audience(s))
	if err != nil {
		return err
	}
	return c.write(s, doc)
}

func (c *printRecapCmd) span(s *session) (chronicle.Span, error) {
	switch night := cmp.Or(c.Night, c.Since); {
	case night != nil && *night < 1:
		return chronicle.Span{}, errors.New("game nights are numbered from 1")
	case night != nil:
		return chronicle.Span{Night: *night, OneNight: c.Night != nil}, nil
	case c.All || c.From != "" || c.To != "":
		return chronicle.Between(s.Campaign().Settings.Calendar, c.From, c.To)
	}
	entries, err := s.Chronicle(0)
	return chronicle.LastTime(entries), err
}
