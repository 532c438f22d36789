package main

import (
	"testing"

	"muster/domain/must"
)

func TestTheExampleForceShowsTermsThatAddUp(t *testing.T) {
	sh := newShell(t,
		"roster add Lord --level 4 --int 11 --cha 9", "army add Host --leader lord",
		"army unit Host Men-at-arms --count 20 --hd 0 --armour armoured", "army unit Host Knights --count 15 --hd 1",
		"army unit Host Champions --count 5 --hd 3 --armour heavy --mount heavy", "army caster Host 3 2", "army caster Host 2")
	sh.gives("army show host", `{"ap": 110, "headcount": 44,
		"terms": [{"label": "Men-at-arms: 20 x 1 HD", "value": 20}, {}, {}, {}, {}, {}, {}, {}]}`)
	must.Equal(t, "the sum of the terms", decode[armyView](sh, "army show host").Terms.Total(), 110)
	sh.do("rules set equipment average")
	sh.gives("army list", `[{"ap": 66}]`)
	sh.gives("army leader Host", `{"ap": 58, "headcount": 43}`)
}

func TestUnitFlags(t *testing.T) {
	sh := newShell(t)
	sh.gives("army add Host", `{"ap": 0, "terms": [], "units": []}`)
	sh.gives("army unit Host Guard --count 10 --polearm --missile --extra 2", `{"ap": 50}`)
	sh.gives("army unit Host Dragon --ap 90", `{"ap": 140, "headcount": 11}`)
	sh.do("army remove Host")
	sh.gives("army list", `[]`)
}
