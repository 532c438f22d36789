package desk_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestWitnessesAreThoseInPlayWhoDidNotFight(t *testing.T) {
	g := newPiste(t)
	porter, cy := g.id(g.AddCharacter(sheet("Porter", roster.NPC))), g.id(g.Duplicate(g.bo))
	g.must(g.Retire(g.id(g.AddCharacter(sheet("Di", roster.PC)))))
	use := g.sting()
	witnesses := g.Witnesses(g.duel(), use)
	must.Equal(t, "witnesses", len(witnesses), 3)
	must.Equal(t, "the PCs", witnesses[:2], []desk.Witness{{Character: g.bo, Name: "Bo", Player: true}, {Character: cy, Name: "Bo 2", Player: true}})
	if w := witnesses[2]; w.Character != porter || w.Bar == "" {
		t.Errorf("got %+v, want the Porter, barred for want of a sword", w)
	}
	g.refuses("only an onlooker", func() error { return g.Steal(g.affair, use, g.general) })
	g.refuses("was not made", func() error { return g.Steal(g.affair, duel.Use{Pass: force, Weapon: "rapier"}, g.bo) })
}

func TestASecretDuelHasNoWitnesses(t *testing.T) {
	g := newPiste(t)
	g.must(g.Rearrange(g.affair, func(s *duel.Setup) { s.Secret = true }))
	use := g.sting()
	must.Equal(t, "witnesses", g.Witnesses(g.duel(), use), nil)
	g.refuses("secret duel", func() error { return g.Steal(g.affair, use, g.bo) })
}

func TestAnOnlookerHasOneTryADuelAndATheftDisgracesTheUser(t *testing.T) {
	g := newPiste(t)
	use := g.sting()
	steal := func() error { return g.Steal(g.affair, use, g.bo) }
	g.scripted("20", steal)
	g.reopen()
	must.Equal(t, "disgraced by a failed try", g.Pupil(g.ann).Disgraced, false)
	must.Equal(t, "Bo's bar", g.Witnesses(g.duel(), use)[0].Bar, "Has had a try")
	g.refuses("the one try", steal)

	g.settle()
	g.affair = g.arrange("Return")
	g.sting()
	before := g.all()
	g.must(steal())
	g.must(g.AnswerLearning(ask.Replies{g.Campaign().Settings.Pending.Open[0].Key: "1"}))
	g.wantState(g.bo, sting, school.Practising)
	must.Equal(t, "disgraced by the theft", g.Pupil(g.ann).Disgraced, true)
	g.step(g.Undo())
	must.Equal(t, "after undo", g.all(), before)
}
