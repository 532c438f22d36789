package randomplay

import (
	"fmt"
	"math/rand/v2"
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
	// begin leads up to a question, and onward answers it.
	begin, answer move
}

func (g gm) procedures() []procedure {
	nursing := func() bool {
		return latest(g.Campaign().SagaSheets.All(), func(s *saga.Sheet) bool { return s.Pending != nil }) != nil
	}
	return []procedure{
		{func() bool { return g.Campaign().Settings.Pending != nil }, g.promote, g.advanceSchool},
		{func() bool { b := g.openBattle(); return b != nil && b.Pending != nil }, g.advanceBattle, g.advanceBattle},
		{func() bool { d := g.openDuel(); return d != nil && d.Pending != nil }, g.advanceDuel, g.advanceDuel},
		{func() bool { f := g.openMelee(); return f != nil && f.Pending != nil }, g.advanceMelee, g.advanceMelee},
		{func() bool { s := g.openSkirmish(); return s != nil && s.Pending != nil }, g.advanceSaga, g.advanceSaga},
		{nursing, g.strain, g.advanceSaga},
	}
}

// Suspend does what random play seldom comes to, and then leaves a question waiting in every procedure.
func Suspend(d *desk.Desk) error {
	p := &driver{gm: gm{d, rand.New(rand.NewPCG(1, 0))}}
	if err := entity.FirstError(Settle(d), p.SetDiceMode(ask.MusterRolls), p.ImportRules("a letter", fmt.Sprintf(houseRules, 6)),
		p.ransomMonk(), p.mountRider(), p.challenge(), p.SetDiceMode(ask.AllThrown)); err != nil {
		return err
	}
	// A battle is left with some of its dice already thrown.
	p.playUntil(func() bool { b := p.openBattle(); return b != nil && b.Pending != nil && len(b.Pending.Answers) > 0 }, p.advanceBattle)
	for _, each := range p.procedures() {
		p.playUntil(each.waits, each.begin)
	}
	return p.err
}

// Settle answers every question that waits.
func Settle(d *desk.Desk) error {
	p := &driver{gm: gm{d, rand.New(rand.NewPCG(1, 0))}}
	for _, each := range p.procedures() {
		p.playUntil(func() bool { return !each.waits() }, each.answer)
	}
	return p.err
}

// ransomMonk brings a captive monk into the story, who buys their freedom and leaves on light feet with two schools' secrets.
func (g gm) ransomMonk() error {
	var id entity.ID
	return g.inOneStep(
		func() (err error) {
			monk := roster.New(g.Campaign().CharacterNames().Free(g.randomName()), roster.PC)
			monk.Class, monk.Level, monk.Gold, monk.Status, monk.Ransom = "kung-fu-monk", 7, 900, roster.Captive, 700
			id, err = g.AddCharacter(monk)
			return err
		},
		func() error { return g.PayRansom(id, id) },
		func() error { return g.Learn(school.Request{Act: school.Grant, Character: id, Subject: "Light Walk"}) },
		func() error {
			return g.Learn(school.Request{Act: school.Begin, Character: id, Subject: "Gull's Stoop", Overrule: new("shown in the cell")})
		},
		func() error {
			return g.Learn(school.Request{
				Act: school.Witness, Character: id, Subject: g.Rules().Fencing.Passes[0].Name, Weapon: "rapier",
				Duel: pickID(g, g.Campaign().Duels.All()), TeacherName: "The gaoler", Overrule: new("seen through the bars"),
			})
		},
		func() error { return errorOf(g.WalkLightly(id, "")) })
}

// mountRider puts a newcomer to the saga on a horse.
func (g gm) mountRider() error {
	rider, err := g.addCharacter(roster.NPC)
	horse, failure := g.AddCharacter(roster.New(g.Campaign().CharacterNames().Free("Dapple"), roster.Monster))
	return entity.FirstError(err, failure, g.StockSagaSheet(rider, g.stockSheet()), g.StockSagaSheet(horse, "Warhorse"),
		g.EditSagaSheet(rider, "the mount", func(s *saga.Sheet) error { s.Mount = horse; return nil }))
}

// challenge begins a battle in which a hero calls out a champion, and fights them on the board.
func (g gm) challenge() error {
	id, err := PitchedBattle(g.Desk)
	if err != nil {
		return err
	}
	hero := g.Campaign().Battles.Get(id).Plan.Entrants[0].Character
	if err := entity.FirstError(g.TakeStance(id, hero, battle.Heroic), g.Challenge(id, hero, 0), g.PlayTurn(id)); err != nil {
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
	return entity.FirstError(err, g.StockSagaSheet(id, g.stockSheet()), g.EditSagaSheet(id, "health", func(s *saga.Sheet) error {
		s.Health.Wounds = []saga.Wound{{Level: saga.Heavy}}
		return nil
	}), g.Nurse(id, saga.Care{Strain: true}))
}
