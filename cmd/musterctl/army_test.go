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

func TestAWarOfTwoBattlesWithAnAllyAndAPayday(t *testing.T) {
	sh := newShell(t, "roster add Ann --gold 300", "army add Reds", "army add Blues", "army add Greens",
		"army unit Reds Foot --count 100", "army unit Blues Foot --count 100", "army unit Greens Foot --count 40")
	sh.gives("army paymaster Reds Ann", `{"pay": 200, "paymaster": "Ann", "owed": 0}`)
	sh.gives("army recruit Reds Foot 20", `{"pay": 240, "units": [{"full": 120, "present": 120}]}`)
	sh.gives("army split Reds Van --unit Foot=20", `{"name": "Van", "headcount": 20, "paymaster": "Ann"}`)
	sh.gives("army merge Reds Van", `{"units": [{"present": 120}]}`)
	sh.gives("army march Reds Eel_Ford --in 3", `{"marching_to": "Eel Ford", "arrives": "4 Frost 1"}`)
	sh.do("calendar advance --next")
	sh.gives("army wage Reds Foot 30", `{"place": "Eel Ford", "pay": 360}`)

	sh.gives("battle start Ford --attacker Reds --defender Blues --attacker-ally Greens --attacker-sends Foot=60",
		`{"attacker": {"army": "Reds", "allies": ["Greens"], "start_ap": 100, "men": 100}}`)
	sh.refuses("army merge Blues Greens", "Blues and Greens are in the running battle Ford")
	sh.do("battle end Ford", "calendar advance --days 27")
	sh.gives("army show Reds", `{"owed": 360}`)
	sh.says("battle start Hill --attacker Blues --defender Reds", "Proposed for Reds, and not counted: --defender-has demoralised")
	sh.refuses("army pay Reds", "Reds is owed 360 gp, and Ann has 300 gp")
	sh.gives("army pay Reds --debt", `{"owed": 0}`)
	sh.gives("roster show Ann", `{"gold": -60}`)

	sh.do("print war Reds -o war.md")
	must.Contain(t, sh.read("war.md"), "Ford: no decision against the Blues, beside the Greens", "Recruits join Foot")
}

func TestArmyCommandsRefuseWithTheReason(t *testing.T) {
	sh := newShell(t, "roster add Ann", "army add Reds", "army add Blues", "army unit Reds Foot --count 100", "army unit Blues Foot")
	sh.refuses("army split Reds Van --unit Foot=101", "Foot has only 100 men fit, and cannot send 101")
	sh.refuses("army split Reds Van --unit Foot=5 --unit foot=5", "names foot twice")
	sh.refuses("army split Reds Van --unit Foot", "--unit takes UNIT=MEN")
	sh.refuses("army pay Reds", "Reds is owed nothing")
	sh.refuses("army pay Reds Ann --write-off", "CHARACTER has no effect")
	sh.refuses("army march Reds Home", "--in DAYS or --on DATE")
	sh.refuses("battle start Ford --attacker Reds --defender Blues --attacker-ally Reds", "cannot be its own ally")
	sh.refuses("battle start Ford --attacker Reds --defender Blues --attacker-ally Blues", "cannot fight itself")
	sh.gives("army list", `[{"headcount": 100}, {}]`)
}
