package battle_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

func (f *field) amend(changes ask.Replies, faces ...int) {
	f.t.Helper()
	f.replies = changes
	f.do(f.Amend(changes, ""), faces...)
}

func TestOverrulingAPEndsOrReopensTheDayAndIsLogged(t *testing.T) {
	f := newField(t).begin()
	f.do(f.OverruleRanks(blues, 0, false, "a dragon"))
	f.wantOutcome(battle.AttackerWins)
	e := f.log[len(f.log)-1]
	must.Equal(t, "entry", []string{string(e.Kind), e.Lines[0], e.Note}, []string{"overrule", "AP from 100 to 0.", "a dragon"})
	refused(t, f.OverruleOutcome(battle.Ongoing, ""), "overrule its AP instead")

	f.do(f.OverruleRanks(blues, 130, true, ""))
	f.wantOutcome(battle.Ongoing)
	f.wantDemoralised(false, true)
	must.Equal(t, "AP fielded", f.Fielded(blues), 130)
	refused(t, f.OverruleRanks(blues, 130, true, ""), "would change nothing")
	refused(t, f.OverruleRanks(blues, -1, true, ""), "AP must be")
}

func TestTheGMMayBringTheDeadBackWithOneHitPoint(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.HP = 1
	f.begin().turn(50, 50, 2, 1)
	f.rule(ann, func(r *battle.HeroRuling) { r.Condition = battle.Present })
	must.Equal(t, "hit points", f.Hero(ann.ID).HP, 1)
	f.turn(50, 50, 4)
}

func TestTheGMMayPutAnyoneInCommand(t *testing.T) {
	f := newField(t)
	general, spy, stranger := f.enter(f.leader(reds, roster.PC), reds), f.fighter("Spy", blues), f.character("Stranger", roster.NPC)
	r := f.begin().muster.Rules.Characters
	refused(t, f.OverruleLeader(reds, spy, r, ""), "on the other side")
	f.do(f.OverruleLeader(reds, stranger, r, ""))
	must.Equal(t, "leader", f.Leader(reds).Name, "Stranger")
	must.Equal(t, "the old leader's role", f.Hero(general.ID).Role, battle.Fighter)
	f.do(f.OverruleLeader(reds, nil, r, ""))
	must.Equal(t, "leader", f.Leader(reds), nil)
}

func TestTheGMMayFightOnPastNightfall(t *testing.T) {
	f := newField(t).begin()
	for range 6 {
		f.turn(51, 50)
	}
	f.do(f.OverruleOutcome(battle.Ongoing, ""))
	f.turn(51, 50)
	must.Equal(t, "turn", f.State.Turn, 7)
	f.wantOutcome(battle.Nightfall)
}

func TestChangingADieReplaysTheTurnAndKeepsTheOtherDice(t *testing.T) {
	f := led(t)
	f.order(reds, battle.Desperate)
	f.turn(57, 40, 1, 20, 5)
	f.amend(ask.Replies{"defender/battle": "80"})
	f.wantAP(108-10-5, 108-10)
	must.Equal(t, "turn", f.State.Turn, 1)
	var turns [][2]int
	for _, e := range battle.InForce(f.log) {
		if e.Kind == battle.Fought {
			turns = append(turns, e.AP)
		}
	}
	must.Equal(t, "turns in force", turns, [][2]int{{93, 98}})

	f.amend(ask.Replies{"attacker/desperate": ""}, 1)
	f.wantAP(108-10-1, 98)
	refused(t, f.Amend(ask.Replies{"attacker/nerve": "1"}, ""), "no such die")
	f.do(f.OverruleRanks(reds, 50, false, ""))
	refused(t, f.Amend(ask.Replies{"defender/battle": "1"}, ""), "no such die")
}

func TestChangingADieTakesBackWhatBefellACharacter(t *testing.T) {
	f, ann, _ := inColumn(t, "Deadlocked")
	f.turn(50, 50, 10, 6, 6, 1, 1)
	f.amend(ask.Replies{f.Amendable()[2].Key: "4"})
	h := f.Hero(ann.ID)
	must.Equal(t, "hp, foes, fights and turns", [4]int{h.HP, h.Foes, len(f.Unfought()), len(h.Stances)}, [4]int{40, 0, 0, 1})
}

func TestTheAftermathsDiceAndXPCanBeChanged(t *testing.T) {
	f, ann, _ := inColumn(t, "Deadlocked")
	f.turn(50, 50, 5)
	f.end(battle.AttackerWins, 19)
	f.amend(ask.Replies{f.Amendable()[0].Key: "1"}, 6)
	must.Equal(t, "gold", f.award(ann).Gold, 600)
	for _, c := range [][2]int{{50, 59}, {20, 29}, {-100, 0}} {
		f.do(f.OverruleXP(ann.ID, c[0], ""))
		must.Equal(t, "XP", f.award(ann).XP.Total(), c[1])
	}
}
