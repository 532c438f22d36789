package battle_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
)

func capture(r *battle.HeroRuling) { r.Condition = battle.Captured }

func TestCaptivesAreFreeWhenTheCaptorsHaveNoMenLeft(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	f.begin().rule(ann, capture)
	f.do(f.OverruleSide(blues, 0, false, ""))

	atTable := f.Clone()
	must.Succeed(t, atTable.Conclude())
	must.Succeed(t, atTable.Proceed(ask.Source{Dice: new(dice.Seeded(0)), Mode: ask.AllThrown}))
	must.Hold(t, "the table is asked for no die", atTable.Pending == nil)

	// A script's face for her is still taken.
	f.do(f.Conclude(), "Captured!=20")
	must.Equal(t, "status", f.award(ann).Status, roster.Active)
	must.Contain(t, f.award(ann).Fate, "free again")
}

func TestTheGMMayChooseTheFateOfAnNPCWhomThePartyHolds(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	spy := f.enter(f.character("Spy", roster.NPC), blues)
	squire := f.enter(f.character("Squire", roster.NPC), reds)
	f.begin()
	for _, c := range []*roster.Character{ann, spy, squire} {
		f.rule(c, capture)
	}
	f.end(battle.Draw, "Captured!=1", "Captured!=1", "Captured!=1")
	must.Fail(t, f.Clone().ChooseFate(ann.ID, battle.SetFree), battle.ErrForbidden)
	must.Fail(t, f.Clone().ChooseFate(squire.ID, battle.SetFree), battle.ErrForbidden)
	for _, c := range []struct {
		fate      battle.CaptiveFate
		status    roster.Status
		ransom    int
		losesGear bool
	}{
		{battle.SetFree, roster.Active, 0, false}, {battle.HeldToRansom, roster.Captive, 4000, false},
		{battle.KeptPrisoner, roster.Captive, 0, false}, {battle.PutToDeath, roster.Dead, 0, false},
		{battle.AsRolled, roster.Active, 0, true},
	} {
		f.do(f.ChooseFate(spy.ID, c.fate))
		a := f.award(spy)
		must.Hold(t, c.fate.Label()+": "+a.Fate, a.Status == c.status && a.Ransom == c.ransom && a.LosesGear == c.losesGear)
	}
}
