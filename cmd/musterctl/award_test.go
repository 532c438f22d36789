package main

import "testing"

func TestAnAwardIsSharedAmongThePartyOrThoseNamed(t *testing.T) {
	sh := newShell(t, "roster add Ann --str 16", "roster add Bo --class thief", "roster add Hob --npc")
	sh.gives("award --xp 2400 --gold 101 --why the_wreck", `{"xp": 2501, "gold": 101, "shares": [
		{"name": "Ann", "xp": 1375, "gold": 51, "level_due": false}, {"name": "Bo", "xp": 1250, "gold": 50, "level_due": true}]}`)
	sh.says("ledger Bo", "Bo earns 1,250 XP and 50 gp: the wreck.")
	sh.gives("award Hob Bo --xp 100 --gold 31 --gift", `{"shares": [{"name": "Hob", "xp": 25, "gold": 11}, {"xp": 50, "gold": 20}]}`)
	sh.says("award Hob Bo --xp 100 --full-share Hob", "Hob: 50 XP, 0 gp", "Has the XP for level 2")
	sh.gives("roster show Bo", `{"xp": 1350, "gold": 70}`)

	sh.refuses("award", "needs some XP or gold")
	sh.refuses("award --gold -5", "the gold awarded")
	sh.refuses("award Ann ann --xp 5", "named twice")
	sh.refuses("award --xp 5 --gift", "--gift has no effect")
	sh.refuses("award --xp 5 --full-share Hob", "--full-share has no effect")
	sh.do("rules set gold-for-xp off")
	sh.gives("award Ann --gold 10", `{"xp": 0, "shares": [{"xp": 0, "gold": 10}]}`)
}
