package exchange_test

import (
	"testing"

	"muster/domain/importplan"
	"muster/domain/must"
	"muster/persistence/exchange"
)

func fuzzSource(f *testing.F, name string) {
	ground := newGM(f, false).ImportBase()
	f.Fuzz(func(t *testing.T, text string) { checkSource(t, ground, name, text) })
}

// checkSource checks that whatever is read makes sound sheets and units, and a line for every record.
func checkSource(t *testing.T, ground importplan.Base, name, text string) {
	source, err := exchange.Read(t.Context(), name, []byte(text), "")
	if err != nil {
		return
	}
	records, err := source.Records(ground.Rules, exchange.Options{}, nil)
	if err != nil {
		return
	}
	for _, c := range must.Have(importplan.NewBestiaryPlan(ground, records, false, nil)).Creatures {
		must.Succeed(t, c.Clone().Normalise(ground.Rules))
	}
	plan := must.Have(importplan.NewPlan(ground, records, false, nil))
	added := 0
	for _, line := range plan.Lines {
		if line.Verdict == importplan.Added {
			added++
		}
	}
	if made := len(plan.Characters) + len(plan.Units); added < made || added > made+plan.NewArmies {
		t.Errorf("%d are counted, and %d made", added, made)
	}
	for _, c := range plan.Characters {
		must.Succeed(t, c.Clone().Normalise(ground.Rules))
	}
	for _, u := range plan.Units {
		must.Succeed(t, new(*u).Normalise(ground.Rules))
	}
	for _, a := range plan.Armies {
		must.Succeed(t, a.Clone().Normalise())
	}
}

func FuzzSheets(f *testing.F) {
	f.Add(crew)
	f.Add(hosts)
	f.Add("Monster;HD;Damage;#AT;Saves;Weapon\nRat;01. Jan;1-3;2;1/2/3/4/5;dagger +1\n")
	f.Add("Name\tRest of the sheet\nA\t{\"Level\":3}")
	fuzzSource(f, "sheet.csv")
}

func FuzzStatBlocks(f *testing.F) {
	for _, d := range dialects {
		f.Add(d.block)
	}
	for _, l := range layouts {
		f.Add(l.text)
	}
	f.Add(orderOfBattle)
	fuzzSource(f, "foes.txt")
}

func FuzzPages(f *testing.F) {
	for _, l := range layouts {
		f.Add(l.text)
	}
	fuzzSource(f, "foes.md")
}

func FuzzActors(f *testing.F) {
	f.Add(ranger)
	for _, seed := range []string{wolf, arsHero, oseMonster, oseHero, arm5eBeast, jsonList, arsAdventure, arm5ePack, nestedList} {
		f.Add(seed)
	}
	fuzzSource(f, "actor.json")
}
