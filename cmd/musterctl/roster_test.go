package main

import "testing"

func TestACharacterIsAddedChangedHealedAndRemoved(t *testing.T) {
	sh := newShell(t)
	sh.gives("roster add Sister_Wen --class kung-fu-monk --level 7 --str 18/76 --dex 16 --con 9 --int 8"+
		" --wis 15 --cha 7 --hp 31 --dp 4 --gold 12 --npc",
		`{"name": "Sister Wen", "kind": "npc", "class": "kung-fu-monk", "level": 7, "hd": "7", "hp": 31, "max_hp": 31, "dp": 4, "ac": 8,
		"thac0": 16, "xp": 0, "gold": 12}`)
	sh.says("roster show SISTER_WEN", "STR 18/76, DEX 16, CON 9, INT 8, WIS 15, CHA 7")
	sh.gives("roster set sister_wen --hp-left 0 --armour chain --shield", `{"hp": 0, "max_hp": 31, "ac": 2}`)
	sh.gives("roster heal sister_wen", `{"hp": 31}`)
	sh.gives("roster add Troll --hd 6+6 --ac -1 --thac0 0", `{"kind": "monster", "hd": "6+6", "hp": 33, "ac": -1, "thac0": 0}`)
	sh.gives("roster remove sister_wen", `{"done": "Delete Sister Wen"}`)
	sh.gives("roster list", `[{"name": "Troll"}]`)
}
