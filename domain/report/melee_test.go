package report_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

// wantIn requires a text to have all the phrases if present is set, and otherwise none.
func wantIn(t *testing.T, got string, present bool, phrases ...string) {
	t.Helper()
	if present {
		must.Contain(t, got, phrases...)
	} else {
		must.Lack(t, got, phrases...)
	}
}

func TestEachCopyOfAMeleesRecordTellsWhatItsReaderMayKnow(t *testing.T) {
	set := must.Have(rules.Standard())
	f := melee.New(0, "Brawl")
	generator := dice.Seeded(1)
	_, err := report.Melee(f, nil, report.Copy{})
	must.Fail(t, err, report.ErrNothingToPrint)
	sheets := []roster.Character{roster.New("Ann", roster.PC), roster.New("Thug", roster.NPC)}
	for i := range sheets {
		c := &sheets[i]
		c.ID = entity.ID(i + 1)
		c.HP, c.MaxHP = 40+i, 40+i
		c.TypedTHAC0 = new(17 - 4*i)
		c.Arms.Weapon, c.Arms.Proficient = "club", []string{"club"}
		f.Setup.Entrants = append(f.Setup.Entrants, melee.ProposeEntrant(d20.Candidate{Sheet: c}, melee.Side(i), set))
	}
	candidate := func(id entity.ID) d20.Candidate { return d20.Candidate{Sheet: &sheets[id-1]} }
	must.Succeed(t, f.Begin(candidate, set, "1 Frost 1"))
	must.Succeed(t, f.PlayOutRound())
	script := asktest.Script(t, "initiative=6 1", "Ann: attack=12", "damage=3", "Thug: attack=1")
	must.Succeed(t, f.Proceed(ask.Source{Dice: &generator, Script: script}))
	must.Succeed(t, f.Part("The watch was bribed."))
	var log []*combat.LogEntry
	for _, e := range f.TakeEntries() {
		log = append(log, &e)
	}
	for _, players := range []bool{false, true} {
		got := docText(must.Have(report.Melee(f, log, copyFor(players))))
		must.Contain(t, got, "OSRIC melee · 1 Frost 1", "Nobody won", "THAC0 17", "Ann hits Thug for 3.", "Thug misses Ann.")
		wantIn(t, got, !players, "THAC0 13", "38/41 hp", "bribed", "Thrown at the table")
	}
}

func TestACharacterSheetShowsEachAttackWithItsWorking(t *testing.T) {
	p := trainee(t, "Ann", 7)
	c := p.Sheet
	c.Str, c.Dex = 17, 15
	c.Armour = "Chain mail"
	c.Notes = "A spy."
	c.Gear = []string{"Rope"}
	c.Arms = roster.Arms{Weapon: "long sword", OffHand: "dagger", Specialty: "long sword", Specialised: 2}
	c.Arms.Proficient = []string{"long sword", "dagger", "long bow"}
	fighter := melee.NewCombatant(d20.Candidate{Sheet: c, Techniques: []string{"Iron Shirt"}}, p.Rules)
	for _, players := range []bool{false, true} {
		blocks := must.Have(report.Character(p, fighter, duel.Duelist{}, copyFor(players))).Blocks
		got := text(blocks...) + fmt.Sprint(blocks[:2], blocks[4])
		must.Contain(t, got, "Strength 17 hit +1, damage +1", "Armour class 4",
			"Roll needed 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19]")
		must.Contain(t, got, "1 Strength + 2 specialised - 1 two weapons = 2", "1d8+4", "1d12+4", "70 feet", "7d6",
			"Double-specialised: long sword", "Rope", "AC better by 4 against unarmed attacks", "Ann is in armour")
		wantIn(t, got, !players, "A spy.")
	}
}
