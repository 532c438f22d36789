package main

import (
	"encoding/json"
	"math"
	"testing"

	"muster/domain/must"
)

func TestBattleOddsGivesTheCheckValueAndChangesNothing(t *testing.T) {
	sh := newShell(t, "roster add Duke --level 4 --cha 9 --npc", "roster add Warlord --level 4 --cha 16 --npc", "roster add Ann --hp 40",
		"army add Reds --leader Duke", "army unit Reds Pikes --count 102", "army add Blues --leader Warlord", "army unit Blues Orcs --count 86", start)
	var got chancesView
	must.Succeed(t, json.Unmarshal([]byte(sh.do("battle odds ford --json")), &got))
	off := math.Abs(got.Attacker-0.218065620567) + math.Abs(got.Defender-0.373799964957) + math.Abs(got.Draw-0.101677477378) + math.Abs(got.Nightfall-0.306456937097)
	if off > 1e-10 || got.AttackerAP <= 0 || got.AttackerAP >= got.DefenderAP {
		t.Errorf("got %+v", got)
	}
	sh.says("battle odds Ford --what-if", "Exact", "A draw 10%, nightfall 31%.", "Attacker: desperate", "Reds would need", "Cowardly")
	sh.do("battle turn Ford --defender-order retreat --no-rally attacker --dice 50,47")
	sh.gives("battle odds Ford", `{"attacker": 1, "defender": 0, "draw": 0, "nightfall": 0, "attacker_ap": 107, "exact": true, "stances": []}`)
	sh.do("undo")
	sh.says("undo", "Ford")
	sh.gives("battle list", `[]`)
}

func TestSchoolPlanCountsTheWayToAPass(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --int 12 --slots 5 --weapon rapier")
	sh.gives("school plan ann royal_display", `{"steps": ["Join Rhildric", "Start out knowing Corsair's Handshake", "Study Paladin's Reverence", "Study Royal Display"],
		"least": {"months": 2, "gold": 700, "slots": 3, "levels": 0}, "needs": []}`)
	sh.says("school plan ann royal_display", "1,100", "no more than the least is 36%")
}
