package main

import (
	"fmt"
	"math"
	"testing"

	"muster/domain/must"
)

func TestBattleOddsGivesTheCheckValueAndChangesNothing(t *testing.T) {
	sh := newShell(t, "roster add Duke --level 4 --cha 9 --npc", "roster add Warlord --level 4 --cha 16 --npc",
		"roster add Ann --hp 40",
		"army add Reds --leader Duke", "army unit Reds Pikes --count 102", "army add Blues --leader Warlord",
		"army unit Blues Orcs --count 86", start)
	got := decode[chancesView](sh, "battle odds ford")
	exact := []float64{0.218065620567, 0.373799964957, 0.101677477378, 0.306456937097}
	for i, chance := range []float64{got.Attacker, got.Defender, got.Draw, got.Nightfall} {
		must.Hold(t, fmt.Sprint(chance, " is ", exact[i]), math.Abs(chance-exact[i]) < 1e-11)
	}
	must.Hold(t, "the attacker keeps some AP, but fewer than the defender", 0 < got.AttackerAP && got.AttackerAP < got.DefenderAP)
	sh.says("battle odds Ford --what-if",
		"Exact", "A draw 10%, nightfall 31%.", "Attacker: desperate", "Reds would need", "Cowardly")
	sh.do("battle turn Ford --defender-order retreat --no-rally attacker --dice roll=50,47")
	sh.gives("battle odds Ford",
		`{"attacker": 1, "defender": 0, "draw": 0, "nightfall": 0, "attacker_ap": 107, "exact": true, "stances": []}`)
	sh.do("undo")
	sh.says("undo", "Ford")
	sh.gives("battle list", `[]`)
}

func TestSchoolPlanCountsTheWayToAPass(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --int 12 --slots 5 --weapon rapier")
	sh.gives("school plan ann royal_display",
		`{"steps": ["Join Rhildric", "Study Corsair's Handshake", "Study Paladin's Reverence", "Study Royal Display"],
		"least": {"months": 3, "gold": 900, "slots": 3, "levels": 0}, "needs": []}`)
	sh.says("school plan ann royal_display", "1,433", "no more than the least is 22%")
}

func TestDuelOddsEstimatesAFightThatIsSetUpAndChangesNothing(t *testing.T) {
	sh := newShell(t, "roster add Ann --hp 1", "duel start Lair Ann --game osric --foes 2_trolls --prepare")
	sh.gives("duel odds Lair", `{"a": 0, "b": 1, "draw": 0, "deaths": [{"name": "Ann"}],
		"even": {"kind": "Troll", "count": 1, "too_many": true}}`)
	got := decode[duelOddsView](sh, "duel odds Lair")
	must.Hold(t, "it is within two points", 0 < got.Margin && got.Margin <= 0.02 && got.Playings >= 200)
	sh.says("duel odds Lair", "Being set up", "Won by Ann", "Ann dies", "Even 1 troll is too many.")
	sh.do("duel auto Lair")
	sh.refuses("duel odds Lair", "is over")
}

func TestSchoolPlanWeighsAPassAgainstARival(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 9 --hp 90 --int 12 --slots 5 --weapon rapier", "roster add Pip --hp 1 --npc")
	sh.gives("school plan ann royal_display --against Pip", `{"worth": {"rival": "Pip", "without": 1, "with": 1, "playings": 2500}}`)
	sh.refuses("school plan ann royal_display --against Ann", "their own rival")
}
