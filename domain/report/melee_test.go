package report_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

func wantIn(t *testing.T, got string, present bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(got, phrase) != present {
			t.Errorf("having %q should be %v in:\n%s", phrase, present, got)
		}
	}
}

func TestEachCopyOfAMeleesRecordTellsWhatItsReaderMayKnow(t *testing.T) {
	set, err := rules.Standard()
	must.Succeed(t, err)
	f, generator := melee.New(0, "Brawl"), dice.Seeded(1)
	_, err = report.Melee(f, nil, report.Copy{})
	wantIn(t, err.Error(), true, "has not begun")
	sheets := []roster.Character{roster.New("Ann", roster.PC), roster.New("Thug", roster.NPC)}
	for i := range sheets {
		c := &sheets[i]
		c.ID, c.HP, c.MaxHP, c.TypedTHAC0 = entity.ID(i+1), 40+i, 40+i, new(17-4*i)
		c.Arms.Weapon, c.Arms.Proficient = "club", []string{"club"}
		f.Setup.Entrants = append(f.Setup.Entrants, melee.Propose(c, melee.Side(i)))
	}
	must.Succeed(t, f.Begin(func(id entity.ID) melee.Candidate { return melee.Candidate{Sheet: &sheets[id-1]} }, set, "1 Frost 1"))
	must.Succeed(t, f.PlayOutRound())
	must.Succeed(t, f.Proceed(ask.Source{Dice: &generator, Script: &ask.Script{Faces: strings.Fields("6 1 12 3 1")}}))
	must.Succeed(t, f.Part("The watch was bribed."))
	var log []*combat.LogEntry
	for _, e := range f.TakeEntries() {
		log = append(log, &e)
	}
	for _, players := range []bool{false, true} {
		doc, err := report.Melee(f, log, report.Copy{Players: players})
		must.Succeed(t, err)
		got := doc.Subtitle + "\n" + text(doc.Blocks...)
		wantIn(t, got, true, "OSRIC melee · 1 Frost 1", "Nobody won", "THAC0 17", "Ann hits Thug for 3.", "Thug misses Ann.")
		wantIn(t, got, !players, "THAC0 13", "38/41 hp", "bribed", "Thrown at the table")
	}
}

func TestACharacterSheetShowsEachAttackWithItsWorking(t *testing.T) {
	p := trainee(t, "Ann", 7)
	c := p.Sheet
	c.Str, c.Dex, c.Armour, c.Notes, c.Gear = 17, 15, "Chain mail", "A spy.", []string{"Rope"}
	c.Arms = roster.Arms{Weapon: "long sword", OffHand: "dagger", Proficient: []string{"long sword", "dagger", "long bow"}, Specialty: "long sword", Specialised: 2}
	fighter := melee.Enlist(melee.Candidate{Sheet: c, Techniques: []string{"Iron Shirt"}}, p.Rules)
	for _, players := range []bool{false, true} {
		blocks := report.Character(p, fighter, duel.Duelist{}, report.Copy{Players: players}).Blocks
		got := text(blocks...) + fmt.Sprint(blocks[:2], blocks[4])
		wantIn(t, got, true, "Strength 17 hit +1, damage +1", "Armour class 4", "Roll needed 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19]")
		wantIn(t, got, true, "1 Strength + 2 specialised - 1 two weapons = 2", "1d8+4", "1d12+4", "70 feet", "7d6", "Double-specialised: long sword", "Rope",
			"AC better by 4 against unarmed attacks", "Ann is in armour")
		wantIn(t, got, !players, "A spy.")
	}
}
