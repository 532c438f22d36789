package main

import (
	"testing"

	"muster/domain/must"
)

func TestTheBestiaryIsListedSearchedAndShown(t *testing.T) {
	sh := newShell(t)
	must.Equal(t, "the creatures", len(decode[[]creatureView](sh, "bestiary list")), 135)
	sh.gives("bestiary list undead paralysis", `[{"name": "Ghast"}, {"name": "Ghoul"}, {"name": "Lich"}]`)
	sh.gives("bestiary list xylophone", `[]`)
	sh.gives("bestiary show TROLLS", `{"name": "Troll", "ac": 4, "hd": "6+6", "damage": ["1d4+4", "1d4+4", "2d6"], "morale": 80,
		"xp_base": 525, "xp_per_hp": 8, "tags": ["regenerate:3", "regenerates-after:3", "killed-only-by:fire-acid"], "own": false}`)
	sh.gives("bestiary show skeleton", `{"morale": null, "natures": ["undead"]}`)
	sh.says("bestiary show hill giant", "8+1d2", "Hurls rocks for 2d8")
	sh.refuses("bestiary show trol", "Troll")
}

func TestUnitsAreRaisedAsTheyAreSpoken(t *testing.T) {
	sh := newShell(t, "army add Host")
	sh.gives("army raise Host 30_knights,_3_HD,_plate,_warhorses 40_crossbowmen_in_chain 2d6_gnolls --dice many=3,4", `{"ap": 374, "units": [
		{"name": "knights", "hd": "3", "armour": "heavy", "polearm": false, "missile": false, "mount": "heavy", "ap": 240},
		{"name": "crossbowmen", "armour": "armoured", "missile": true, "mount": "", "ap": 120},
		{"name": "gnolls", "full": 7, "ap": 14}]}`)
	sh.takesOneStepEach("army raise Host 10_ogres 20_pikemen")
	sh.refuses("army raise Host 10_ogres 20_men_in_chian", "chian", "chain")
	status, _, remark := sh.try("army raise Host 20_men_with_banners")
	must.Equal(t, "the status", status, 0)
	must.Contain(t, remark, "not understood", "banners")
}

func TestTheNameOfAUnitAddedByFlagsSetsNothing(t *testing.T) {
	sh := newShell(t, "army add Host")
	sh.gives("army unit Host ogres --count 10", `{"ap": 10}`)
}
