package explain_test

import (
	"testing"

	"muster/domain/explain"
	"muster/domain/must"
)

func TestANameTakesAnArticleOnlyWhereItIsSureToFit(t *testing.T) {
	for _, name := range []string{"Reds", "Fen Reavers", "Host of the Charter", "Thornkeep Garrison", "Northmen", "Army of Vane's Hold"} {
		must.Equal(t, name, explain.TheArmy(name), "the "+name)
	}
	for _, name := range []string{"Harrowmere", "Vane's Raiders", "Argos", "Duke of the Isles", "40 Thieves", "the Watch"} {
		must.Equal(t, name, explain.TheArmy(name), name)
	}
	must.Equal(t, "a name with its own", explain.TheArmy("The Black Company"), "the Black Company")
	for name, want := range map[string]string{
		"Fen Reavers": "the Reavers", "Host of the Charter": "the Host", "Men of Dale": "the Men of Dale", "Harrowmere": "Harrowmere",
	} {
		must.Equal(t, name, explain.ShortArmy(name), want)
	}
	for name, want := range map[string]string{
		"long sword +1": "a long sword +1", "amulet of stars": "an amulet of stars", "chain mail +2": "chain mail +2",
		"boots of speed": "boots of speed", "3 potions": "3 potions", "Frostbrand (sabre +2)": "Frostbrand (sabre +2)", "a map": "a map",
	} {
		must.Equal(t, name, explain.AnItem(name), want)
	}
}

func TestSeveralIsThePlural(t *testing.T) {
	for name, want := range map[string]string{
		"orc": "orcs", "wolf": "wolves", "man": "men", "spearman": "spearmen", "shaman": "shamans", "harpy": "harpies",
		"witch": "witches", "reaver with a halberd": "reavers with a halberd",
	} {
		must.Equal(t, name, explain.Several(name), want)
	}
}

func TestSmallNumbersAreSpelledOut(t *testing.T) {
	got := []string{explain.Spelled(21), explain.Spelled(1200), explain.Nth(3, "day"), explain.Nth(13, "day"), explain.Times(4)}
	must.Equal(t, "the words", got, []string{"twenty-one", "1,200", "the third day", "day 13", "four times"})
}
