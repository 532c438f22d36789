package main

import "testing"

func TestALeadingPlusAddsToXPGoldAndHitPoints(t *testing.T) {
	sh := newShell(t, "roster add Ann --xp 16759 --gold 100 --hp 20")
	sh.gives("roster set Ann --xp +500 --gold +63 --hp-left 12", `{"xp": 17259, "gold": 163, "hp": 12}`)
	sh.gives("roster set Ann --gold +-3 --hp-left +5", `{"gold": 160, "hp": 17}`)
	sh.gives("roster set Ann --hp-left +9", `{"hp": 20, "max_hp": 20}`)
	sh.gives("roster set Ann --hp +4", `{"hp": 24, "max_hp": 24}`)
	sh.gives("roster set Ann --gold=-5 --hp-left -3", `{"gold": -5, "hp": -3}`)
	sh.gives("ledger Ann", `[{"gold": 100}, {"gold": 63}, {"gold": -3}, {"gold": -165, "purse": -5}]`)
	sh.refuses("roster set Ann --xp +-20000", "XP")
}

func TestALeadingPlusAddsToAFightsAwardAndToANightsHealing(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle challenge Ford Ann --dice challenge=50,level=3")
	xpAfter := func(fight string) int {
		sh.do(fight, "battle turn Ford --defender-order retreat --seed 1", "battle aftermath Ford --seed 1")
		defer sh.do("undo", "undo", "undo")
		return decode[characterView](sh, "roster show Ann").XP
	}
	if usual, more := xpAfter("battle fight Ford 1 slain"), xpAfter("battle fight Ford 1 slain --xp +7"); more != usual+7 {
		t.Errorf("--xp +7 gave %d, where the usual award gave %d", more, usual)
	}
	const evenTurn = "roll=50,50,result=2,honours=100"
	sh.do("battle fight Ford 1 slain --damage 10", "battle auto Ford --dice "+evenTurn+","+evenTurn+","+evenTurn)
	sh.gives("battle next-day Ford --heal Ann=+3", `{"characters": [{"hp": 33}]}`)
}

func TestEveryNumberIsDecimal(t *testing.T) {
	sh := newShell(t, "army add Reds")
	sh.gives("roster add Ann --hp 010 --level 09 --gold 1,200", `{"max_hp": 10, "level": 9, "gold": 1200}`)
	sh.gives("army caster Reds 010", `{"ap": 10}`)
	sh.gives("army unit Reds Pikes --count 010", `{"units": [{"full": 10}]}`)
	for _, line := range []string{
		"roster set Ann --hp 0x10", "roster set Ann --level 0x10", "army caster Reds 0b11", "army add Blues --seed 0x10",
	} {
		sh.refuses(line, "is not a whole number")
	}
}
