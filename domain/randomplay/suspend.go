package randomplay

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/domain/school"
)

// procedure is a part of the game that can stop for a question.
type procedure struct {
	waits func() bool
	// begin leads up to a question, and answer answers it.
	begin, answer move
}

func (g gm) procedures() []procedure {
	return []procedure{
		{func() bool { return g.Campaign().Settings.Pending != nil }, g.promote, g.advanceSchool},
		{func() bool { return g.openBattle() != nil && g.openBattle().Pending != nil }, g.advanceBattle, g.advanceBattle},
		{func() bool { return g.openDuel() != nil && g.openDuel().Pending != nil }, g.advanceDuel, g.advanceDuel},
		{func() bool { return g.openMelee() != nil && g.openMelee().Pending != nil }, g.advanceMelee, g.advanceMelee},
		{func() bool { return g.openSkirmish() != nil && g.openSkirmish().Pending != nil }, g.advanceSaga, g.advanceSaga},
		{func() bool { return g.patient() != nil }, g.strain, g.advanceSaga},
	}
}

// Suspend gives the chronicle an entry of every kind, and then leaves a question waiting in every procedure.
func Suspend(d *desk.Desk) error {
	p := &driver{gm: newGM(d, 1, 0)}
	err := runAll(
		func() error { return AnswerAll(d) },
		func() error { return p.SetDiceMode(ask.MusterRolls) },
		func() error { return p.ImportRules("a letter", fmt.Sprintf(houseRules, 6)) },
		p.ransomMonk, p.mountRider, p.challenge, p.payArmy,
		func() error { return p.SetDiceMode(ask.AllThrown) })
	if err != nil {
		return err
	}
	// A battle is left with some of its dice already thrown.
	p.playUntil(func() bool {
		b := p.openBattle()
		return b != nil && b.Pending != nil && len(b.Pending.Answers) > 0
	}, p.advanceBattle)
	for _, each := range p.procedures() {
		p.playUntil(each.waits, each.begin)
	}
	return p.err
}

// AnswerAll answers every question that waits.
func AnswerAll(d *desk.Desk) error {
	p := &driver{gm: newGM(d, 1, 0)}
	for _, each := range p.procedures() {
		p.playUntil(func() bool { return !each.waits() }, each.answer)
	}
	return p.err
}

// ransomMonk adds a captive monk, who pays their ransom, learns from two schools and uses Light Walk.
func (g gm) ransomMonk() error {
	var id entity.ID
	return g.inOneStep(
		func() (err error) {
			monk := roster.New(g.Campaign().CharacterNames().Unique(g.randomName()), roster.PC)
			monk.Class = "kung-fu-monk"
			monk.Level = 7
			monk.Gold = 900
			monk.Status = roster.Captive
			monk.Ransom = 700
			id, err = g.AddCharacter(monk)
			return err
		},
		func() error { return g.PayRansom(id, id) },
		func() error {
			return g.Learn(school.Request{Act: school.RecordKnown, Character: id, Subject: "Light Walk"})
		},
		func() error {
			return g.Learn(school.Request{Act: school.Begin, Character: id,
				Subject: "Gull's Stoop", Overrule: new("shown in the cell")})
		},
		func() error {
			return g.Learn(school.Request{
				Act: school.StealPass, Character: id, Subject: g.Rules().Fencing.Passes[0].Name, Weapon: "rapier",
				Duel: pickID(g, g.Campaign().Duels.All()), TeacherName: "The gaoler", Overrule: new("seen through the bars"),
			})
		},
		func() error { return errorOf(g.WalkLightly(id, "")) })
}

// mountRider puts a newcomer to the saga on a horse.
func (g gm) mountRider() error {
	rider, err := g.addCharacter(roster.NPC)
	if err != nil {
		return err
	}
	horse, err := g.AddCharacter(roster.New(g.Campaign().CharacterNames().Unique("Dapple"), roster.Monster))
	if err != nil {
		return err
	}
	return runAll(
		func() error { return g.StockSagaSheet(rider, g.stockSheet()) },
		func() error { return g.StockSagaSheet(horse, "Warhorse") },
		func() error { return g.editSagaSheet(rider, "the mount", func(s *saga.Sheet) { s.Mount = horse }) })
}

// challenge begins a battle in which a hero calls out a champion, and fights them on the board.
func (g gm) challenge() error {
	id, err := PitchedBattle(g.Desk)
	if err != nil {
		return err
	}
	hero := g.Campaign().Battles.Get(id).Plan.Entrants[0].Character
	answer := func() error { return AnswerAll(g.Desk) }
	err = runAll(
		func() error { return g.TakeStance(id, hero, battle.Heroic) },
		func() error { return g.Challenge(id, hero, 0) }, answer,
		func() error { return g.PlayTurn(id) }, answer)
	if err != nil {
		return err
	}
	number := 1 + slices.IndexFunc(g.Campaign().Battles.Get(id).State.Fights, func(f battle.Fight) bool { return f.Challenge })
	return g.PlayEncounter(id, number, combat.OSRIC, 0)
}

// promote has someone go up a level, which asks for a hit die.
func (g gm) promote() error {
	return g.Learn(school.Request{Act: school.LevelUp, Character: g.anyone(), Overrule: new("a year abroad")})
}

// strain has a wounded newcomer work against the medic's advice.
func (g gm) strain() error {
	id, err := g.addCharacter(roster.NPC)
	if err != nil {
		return err
	}
	wound := func(s *saga.Sheet) { s.Health.Wounds = []saga.Wound{{Level: saga.Heavy}} }
	return runAll(
		func() error { return g.StockSagaSheet(id, g.stockSheet()) },
		func() error { return g.editSagaSheet(id, "health", wound) },
		func() error { return g.GiveSagaCare(id, saga.Care{Strain: true}) })
}
