package desk_test

import (
	"testing"

	"muster/domain/agenda"
	"muster/domain/battle"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestWitnessesAreThoseInPlayWhoDidNotFight(t *testing.T) {
	g := newDuelGame(t)
	porter, cy := g.add("Porter", roster.NPC), must.Have(g.DuplicateCharacter(g.bo))
	must.Succeed(t, g.Retire(g.add("Di", roster.PC)))
	use := g.sting()
	witnesses := g.Witnesses(g.duel().ID, use)
	must.Equal(t, "witnesses", len(witnesses), 3)
	must.Equal(t, "the first PC", witnesses[0], desk.Witness{Character: g.bo, Name: "Bo", Player: true})
	must.Equal(t, "the second", witnesses[1], desk.Witness{Character: cy, Name: "Bo 2", Player: true})
	must.Hold(t, "the Porter is barred, for want of a sword", witnesses[2].Character == porter && witnesses[2].Refusal != "")
	g.refuses(desk.ErrNotEligible, func() error { return g.StealPass(g.affair, use, g.general) })
	g.refuses(entity.ErrNotOneOf, func() error { return g.StealPass(g.affair, d20.PassUse{Pass: force, Weapon: "rapier"}, g.bo) })
}

func TestASecretDuelHasNoWitnesses(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.EditDuelSetup(g.affair, func(s *duel.Setup) { s.Secret = true }))
	use := g.sting()
	must.Equal(t, "witnesses", g.Witnesses(g.duel().ID, use), nil)
	g.refuses(desk.ErrNotEligible, func() error { return g.StealPass(g.affair, use, g.bo) })
}

func TestAnOnlookerHasOneTryADuelAndATheftDisgracesTheUser(t *testing.T) {
	g := newDuelGame(t)
	use := g.sting()
	steal := func() error { return g.StealPass(g.affair, use, g.bo) }
	g.scripted(steal, "understanding=20")
	g.reopen()
	must.Equal(t, "disgraced by a failed try", g.Pupil(g.ann).Disgraced, false)
	must.Equal(t, "Bo's bar", g.Witnesses(g.duel().ID, use)[0].Refusal, "Has had a try")
	g.refusesSaying("the one try", steal)

	g.settle()
	g.affair = g.arrange("Return")
	g.sting()
	before := g.snapshot()
	must.Succeed(t, steal())
	g.answerLearning("understanding=1")
	g.wantState(g.bo, sting, school.Practising)
	must.Equal(t, "disgraced by the theft", g.Pupil(g.ann).Disgraced, true)
	g.undoesTo(before)
}

func TestAHeroWhoIsBusyInABattleCannotSteal(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.EnterParty(g.ford, battle.Attacker))
	onlooker := must.Have(g.DuplicateCharacter(g.bo))
	g.beginBattle()
	use := g.sting()
	witnesses := g.Witnesses(g.affair, use)
	must.Equal(t, "the refusals", []string{witnesses[0].Refusal, witnesses[1].Refusal}, []string{"Busy in the battle", ""})
	g.refuses(desk.ErrNotEligible, func() error { return g.StealPass(g.affair, use, g.bo) })
	must.Succeed(t, g.StealPass(g.affair, use, onlooker))
}

func TestTheAgendaOffersATheftUntilItIsTriedOrTimeMovesOn(t *testing.T) {
	g := newDuelGame(t)
	use := g.sting()
	thefts := func() int {
		return len(g.Agenda().Where(func(item agenda.Item) bool { return item.Kind == agenda.Theft }))
	}
	g.settle()
	g.reopen()
	must.Equal(t, "thefts on the day", thefts(), 1)
	must.Lack(t, g.recap(g.lastTime(), true), "steal")
	must.Succeed(t, g.AdvanceTime(0, 1))
	must.Equal(t, "thefts a day later", thefts(), 0)
	must.Have(g.Undo())
	g.scripted(func() error { return g.StealPass(g.affair, use, g.bo) }, "understanding=20")
	must.Equal(t, "thefts after the try", thefts(), 0)
}
