package report_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/saga/sagatest"
)

type fightLog []*combat.LogEntry

func (fightLog) BattleLog(entity.ID) ([]*battle.Entry, error) { return nil, nil }

func (l fightLog) FightLog(entity.ID) ([]*combat.LogEntry, error) { return l, nil }

// lurking has Ann, a PC, facing a thug while a sniper hides and a wolf is on its way.
func lurking(t *testing.T) (s *skirmish.Skirmish, log fightLog) {
	r := sagatest.Rules(t)
	g := dice.Seeded(1)
	recruit := func(id entity.ID, name string, side skirmish.Side) skirmish.Recruit {
		sheet := sagatest.Sheet(t, r, "Single Weapon=3; axe")
		sheet.Character = id
		people := []skirmish.Person{{Name: name, Player: side == 0, Sheet: sheet}}
		return skirmish.Recruit{Entrant: skirmish.Entrant{ID: id, Side: side}, People: people}
	}
	s = skirmish.New(9, "The wood")
	must.Succeed(t, s.Begin([]skirmish.Recruit{recruit(1, "Ann", 0), recruit(2, "Thug", 1), recruit(3, "Sniper", 1)}, r, ""))
	must.Succeed(t, s.Proceed(ask.Source{Dice: &g, Script: asktest.Script(t, "initiative=9 6 3")}))
	must.Succeed(t, s.SetPosition(3, skirmish.Situation{Hidden: true}))
	must.Succeed(t, s.Reinforce(recruit(4, "Wolf", 2)))
	for _, e := range s.TakeEntries() {
		log = append(log, &e)
	}
	return s, log
}

func TestThePlayersLadderShowsNobodyWhoHidesOrIsYetToCome(t *testing.T) {
	s, log := lurking(t)
	c := campaignOf()
	c.Skirmishes.Put(s)
	scene := must.Have(report.PlayersScene(c, log, s.ID, report.InWords))
	shown := fmt.Sprint(scene)
	must.Contain(t, shown, "Ann", "Acts now", "9 +0 = 9", "Thug", "Round 1 begins")
	must.Lack(t, shown, "Sniper", "Wolf", "6 +0")
}

func TestALongLadderKeepsItsOrderAndMarksWhoeverActs(t *testing.T) {
	r := sagatest.Rules(t)
	g := dice.Seeded(1)
	s := skirmish.New(99, "The brawl")
	var recruits []skirmish.Recruit
	for id := range entity.ID(10) {
		sheet := sagatest.Sheet(t, r, "Brawl=1")
		sheet.Character = id + 1
		people := []skirmish.Person{{Name: fmt.Sprint("Man ", id), Sheet: sheet}}
		recruits = append(recruits, skirmish.Recruit{Entrant: skirmish.Entrant{Side: skirmish.Side(id % 2)}, People: people})
	}
	must.Succeed(t, s.Begin(recruits, r, ""))
	must.Succeed(t, s.Proceed(ask.Source{Dice: &g}))
	must.Succeed(t, s.GiveOrder(skirmish.Order{Party: s.State.Turn, Deed: skirmish.EndTurn}))
	must.Succeed(t, s.Proceed(ask.Source{Dice: &g}))
	c := campaignOf()
	c.Skirmishes.Put(s)
	scene := must.Have(report.PlayersScene(c, fightLog{}, s.ID, report.InWords))
	ladder := scene.Groups[0]
	must.Equal(t, "the rungs", len(ladder), 10)
	must.Equal(t, "the first", ladder[0].State, "Has acted")
	must.Hold(t, "the second acts", ladder[1].State == "Acts now" && ladder[1].Active)
}

func TestEachCopyOfASkirmishsRecordTellsWhatItsReaderMayKnow(t *testing.T) {
	s, log := lurking(t)
	for _, players := range []bool{false, true} {
		doc := must.Have(report.Skirmish(s, log, copyFor(players)))
		must.Contain(t, text(doc.Blocks...), "Thug", "Axe: Init +0, Attack +7")
		wantIn(t, text(doc.Blocks...), !players, "Wolf", "is hidden", "6 die")
	}
}
