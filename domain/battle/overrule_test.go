package battle_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func (f *field) amend(changes ask.Replies, faces ...string) {
	f.t.Helper()
	f.replies = changes
	f.do(f.Amend(changes, ""), faces...)
}

func TestOverrulingAPEndsOrReopensTheDayAndIsLogged(t *testing.T) {
	f := newField(t).begin()
	f.do(f.OverruleSide(blues, 0, false, "a dragon"))
	f.wantOutcome(battle.AttackerWins)
	e := f.log[len(f.log)-1]
	must.Equal(t, "entry", []string{string(e.Kind), e.Lines[0], e.Note}, []string{"overrule", "AP from 100 to 0.", "a dragon"})
	must.Fail(t, f.OverruleOutcome(battle.Ongoing, ""), battle.ErrForbidden)

	f.do(f.OverruleSide(blues, 130, true, ""))
	f.wantOutcome(battle.Ongoing)
	f.wantDemoralised(false, true)
	must.Equal(t, "AP fielded", f.FieldedAP(blues), 130)
	must.Fail(t, f.OverruleSide(blues, 130, true, ""), battle.ErrNoChange)
	must.Fail(t, f.OverruleSide(blues, -1, true, ""), entity.ErrOutOfRange)
}

func TestTheGMMayBringTheDeadBackWithOneHitPoint(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.HP = 1
	f.begin().turn("roll=50 50", "result=2", "wounds=1")
	f.rule(ann, func(r *battle.HeroRuling) { r.Condition = battle.Present })
	must.Equal(t, "hit points", f.Hero(ann.ID).HP, 1)
	f.turn("roll=50 50", "result=4")
}

func TestTheGMMayPutAnyoneInCommand(t *testing.T) {
	f := newField(t)
	general := f.enter(f.leader(reds, roster.PC), reds)
	spy := f.fighter("Spy", blues)
	stranger := f.character("Stranger", roster.NPC)
	r := f.begin().muster.Rules.Characters
	must.Fail(t, f.OverruleLeader(reds, spy, r, ""), battle.ErrForbidden)
	f.do(f.OverruleLeader(reds, stranger, r, ""))
	must.Equal(t, "leader", f.Leader(reds).Name, "Stranger")
	must.Equal(t, "the old leader's role", f.Hero(general.ID).Role, battle.Fighter)
	f.do(f.OverruleLeader(reds, nil, r, ""))
	must.Equal(t, "leader", f.Leader(reds), nil)
}

func TestTheGMMayFightOnPastNightfall(t *testing.T) {
	f := newField(t).begin()
	for range 6 {
		f.turn("roll=51 50")
	}
	f.do(f.OverruleOutcome(battle.Ongoing, ""))
	f.turn("roll=51 50")
	must.Equal(t, "turn", f.State.Turn, 7)
	f.wantOutcome(battle.Nightfall)
}

func TestChangingADieReplaysTheTurnAndKeepsTheOtherDice(t *testing.T) {
	f := led(t)
	f.order(reds, battle.Desperate)
	f.turn("roll=57 40", "rally=1 20", "desperate=5")
	f.amend(ask.Replies{"defender/battle": "80"})
	f.wantAP(108-10-5, 108-10)
	must.Equal(t, "turn", f.State.Turn, 1)
	var turns [][2]int
	for _, e := range battle.EntriesInForce(f.log) {
		if e.Kind == battle.TurnEntry {
			turns = append(turns, e.AP)
		}
	}
	must.Equal(t, "turns in force", turns, [][2]int{{93, 98}})

	f.amend(ask.Replies{"attacker/desperate": ""}, "desperate=1")
	f.wantAP(108-10-1, 98)
	must.Fail(t, f.Amend(ask.Replies{"attacker/nerve": "1"}, ""), battle.ErrForbidden)
	f.do(f.OverruleSide(reds, 50, false, ""))
	must.Fail(t, f.Amend(ask.Replies{"defender/battle": "1"}, ""), battle.ErrForbidden)
}

func TestChangingADieTakesBackWhatBefellACharacter(t *testing.T) {
	f, ann := inColumn(t, "Deadlocked")
	f.turn("roll=50 50", "result=10", "foes=6", "wounds=6", "encounter=1", "level=1")
	f.amend(ask.Replies{f.AmendableDice()[2].Key: "4"})
	h := f.Hero(ann.ID)
	must.Equal(t, "hp, foes, fights, turns", [4]int{h.HP, h.Foes, len(f.WaitingFights()), len(h.Stances)}, [4]int{40, 0, 0, 1})
}

func TestTheAftermathsDiceAndXPCanBeChanged(t *testing.T) {
	f, ann := inColumn(t, "Deadlocked")
	f.turn("roll=50 50", "result=5")
	f.end(battle.AttackerWins, "honours=19")
	f.amend(ask.Replies{f.AmendableDice()[0].Key: "1"}, "treasure=6")
	must.Equal(t, "gold", f.award(ann).Gold, 600)
	for _, c := range [][2]int{{50, 59}, {20, 29}, {-100, 0}} {
		f.do(f.OverruleXP(ann.ID, c[0], ""))
		must.Equal(t, "XP", f.award(ann).XP.Total(), c[1])
	}
}

func TestATurnPlayedAgainDropsWhatFollowedItButNotOverrules(t *testing.T) {
	log := []*battle.Entry{
		{ID: 1, Day: 1, Turn: 1, Kind: battle.TurnEntry}, {ID: 2, Day: 2, Kind: battle.DawnEntry},
		{ID: 3, Day: 2, Turn: 1, Kind: battle.TurnEntry}, {ID: 4, Day: 2, Turn: 1, Kind: battle.EventEntry},
		{ID: 5, Day: 2, Turn: 1, Kind: battle.OverruleEntry}, {ID: 6, Day: 2, Turn: 1, Kind: battle.TurnEntry},
	}
	var kept []entity.ID
	for _, e := range battle.EntriesInForce(log) {
		kept = append(kept, e.ID)
	}
	must.Equal(t, "in force", kept, []entity.ID{1, 2, 5, 6})
	must.Equal(t, "the log itself", log[2].ID, 3)
}
