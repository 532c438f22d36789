package report_test

import (
	"path/filepath"
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/persistence"
)

// borderWar has Ann pay the Reds and fight beside them at Ford, where they and the Greens beat the Blues, whom the Duke pays.
type borderWar struct {
	*desk.Desk
	ann, reds, greens, blues entity.ID
}

func newBorderWar(t *testing.T) borderWar {
	store := must.Have(persistence.Create(filepath.Join(t.TempDir(), "war.muster"), campaign.NewSettings(1)))
	t.Cleanup(func() { must.Succeed(t, store.Close()) })
	w := borderWar{Desk: must.Have(desk.Open(store, must.Have(rules.Standard())))}
	person := func(name string, kind roster.Kind) entity.ID {
		c := roster.New(name, kind)
		c.Gold = 9000
		return must.Have(w.AddCharacter(c))
	}
	raise := func(name, unit string, men int) entity.ID {
		id := must.Have(w.AddArmy(army.Army{Name: name}))
		must.Have(w.AddUnit(id, army.NewUnit(unit, men)))
		return id
	}
	w.ann = person("Ann", roster.PC)
	w.reds, w.greens = raise("Reds", "Pikes", 100), raise("Greens", "Bows", 50)
	w.blues = raise("Blues", "Ogres", 137)
	must.Succeed(t, w.SetPaymaster(w.reds, w.ann))
	must.Succeed(t, w.SetPaymaster(w.blues, person("Duke", roster.NPC)))
	must.Succeed(t, w.March(w.blues, "Hidden Vale", 200))
	must.Succeed(t, w.AdvanceTime(2, 4))
	id := must.Have(w.AddBattle("Ford"))
	must.Succeed(t, w.ChooseArmy(id, battle.Attacker, w.reds))
	must.Succeed(t, w.ChooseArmy(id, battle.Defender, w.blues))
	must.Succeed(t, w.AddAlly(id, battle.Attacker, w.greens))
	must.Succeed(t, w.SetPlayersSide(id, new(battle.Attacker)))
	must.Succeed(t, w.BeginBattle(id))
	must.Succeed(t, w.OverruleSide(id, battle.Attacker, 90, false, ""))
	must.Succeed(t, w.OverruleOutcome(id, battle.AttackerWins, ""))
	must.Succeed(t, w.EndNow(id))
	for _, u := range w.Campaign().Units.All() {
		must.Succeed(t, w.Recruit(u.ID, 13))
	}
	return w
}

func (w borderWar) record(id entity.ID, reader report.Copy) string {
	return text(must.Have(report.War(w.Campaign(), id, reader)).Blocks...)
}

func TestAWarRecordAddsUp(t *testing.T) {
	w := newBorderWar(t)
	for _, reader := range []report.Copy{{}, report.PlayersCopy(w.Campaign())} {
		must.Contain(t, w.record(w.reds, reader),
			"The army has fought one battle, and has won it. It has 93 men.",
			"1 Frost 1|Raised|+100|100|–",
			"1 Seedtime 1|2 months' wages, paid by Ann|–|100|400",
			"5 Seedtime 1|Ford: victory over the Blues, beside the Greens\n100 men in the field: 20 dead and 20 wounded|-20|80|–",
			"5 Seedtime 1|Recruits join Pikes|+13|93|–",
			"Pikes|Ford (5 Seedtime 1): won|Blooded|93")
	}
}

func TestThePlayersLearnOnlyTheBattlesOfAnArmyThatIsNotTheirs(t *testing.T) {
	w := newBorderWar(t)
	players := report.PlayersCopy(w.Campaign())
	secrets := []string{"137", "150", "Duke", "Hidden Vale", "Ogres", "Recruits", "wages"}
	must.Contain(t, w.record(w.blues, report.Copy{}), secrets...)
	must.Lack(t, w.record(w.blues, players), secrets...)
	must.Contain(t, w.record(w.blues, players), "Ford: defeat by the Reds and the Greens")
	must.Contain(t, w.record(w.greens, players), "50 men in the field: 10 dead and 10 wounded", "Bows|Ford")
	must.Lack(t, w.record(w.greens, players), "Recruits", "53")

	// An enemy that comes over to the party keeps its past to itself.
	must.Succeed(t, w.SetPaymaster(w.blues, w.ann))
	must.Lack(t, w.record(w.blues, players), "Duke", "in the field", "Raised")
	must.Contain(t, w.record(w.blues, players), "Recruits join Ogres")
}

func TestAWarRecordHasTheBattlesFromBeforeRecordsWereKept(t *testing.T) {
	w := newBorderWar(t)
	must.Succeed(t, w.EditArmy(w.reds, "the record", func(a *army.Army) error {
		a.Record = nil
		return nil
	}))
	must.Contain(t, w.record(w.reds, report.Copy{}), "100 men in the field: 20 dead and 20 wounded|-20|–|–", "Already under arms|+93|93")
}
