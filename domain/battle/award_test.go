package battle_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestHeroismEarnsVictorsAHundredXPAPointAndMovesTheHonoursRoll(t *testing.T) {
	const (
		h = battle.Heroic
		n = battle.Normal
		c = battle.Cautious
	)
	for _, tc := range []struct {
		reading     string
		stances     []battle.Stance
		heroism, xp int
	}{
		{"mean", []battle.Stance{h, h}, 2, 200},
		{"mean", []battle.Stance{h, n, n, n}, 1, 100},
		{"mean", []battle.Stance{h, n, n, n, n}, 0, 0},
		{"mean", []battle.Stance{c, n, n, n}, -1, 0},
		{"sum", []battle.Stance{h, h, h, n, c}, 4, 400},
		{"sum", []battle.Stance{c, c}, -4, 0},
	} {
		t.Run(fmt.Sprint(tc.reading, tc.stances), func(t *testing.T) {
			f, ann := inColumn(t, "Deadlocked", "heroism="+tc.reading)
			for _, s := range tc.stances {
				f.quietTurn(ann, s)
			}
			f.end(battle.AttackerWins, face("honours", 11-tc.heroism))
			must.Equal(t, "heroism", f.Hero(ann.ID).Heroism(f.Rules).Total(), tc.heroism)
			must.Equal(t, "XP", f.award(ann).XP.Total(), tc.xp)
			must.Equal(t, "items", f.award(ann).Items, []string{"a suit or piece of magic armour"})
		})
	}
}

func TestLosersKeepXPForFoesAndTheHonoursTheyEarned(t *testing.T) {
	for switches, want := range map[string]int{"foe-xp=9": 27, "foe-xp=20": 60} {
		f, ann := inColumn(t, "Winning", switches)
		f.stance(ann, battle.Heroic)
		f.turn("roll=60 50", "result=8", "foes=3", "honours=50", "level=1")
		f.end(battle.DefenderWins, "honours=20")
		must.Equal(t, "XP", f.award(ann).XP.Total(), want)
		must.Equal(t, "honours", f.award(ann).Honours,
			[]string{"High honours from the commander (rolled 20 + 2 Heroism - 2 to stay within 1-20 = 20)"})
	}
}

func TestAVictorRollsOnceMoreThanTheHonoursEarned(t *testing.T) {
	f, ann := inColumn(t, "Winning")
	f.turn("roll=60 50", "result=4", "honours=25")
	f.end(battle.AttackerWins, "honours=1", "treasure=2", "honours=1", "treasure=3")
	must.Equal(t, "gold", f.award(ann).Gold, 500)
}

func TestTheDeadHaveNoShareInVictory(t *testing.T) {
	f, ann := inColumn(t, "Winning")
	f.quietTurn(ann, battle.Heroic)
	f.rule(ann, func(r *battle.HeroRuling) {
		r.Condition = battle.Killed
		r.Foes, r.Honours = 2, 1
	})
	f.end(battle.AttackerWins)
	f.ApplyAward(f.award(ann), ann)
	must.Equal(t, "hit points and XP", [2]int{ann.HP, ann.XP}, [2]int{0, 18})
	must.Equal(t, "status", ann.Status, roster.Dead)
}

func TestAVictoriousLeaderGainsTheEnemysOwnAPAtAnyScale(t *testing.T) {
	f := newField(t, "walls=per-defender")
	red, blue := f.leader(reds, roster.NPC), f.leader(blues, roster.NPC)
	f.units(blues, "70 foot")
	f.Plan.Scale = 5
	f.Plan.Sides[blues].Circumstances = []string{"elite", "fortified"}
	f.begin().end(battle.AttackerWins)
	must.Equal(t, "XP", [2]int{f.award(red).XP.Total(), f.award(blue).XP.Total()}, [2]int{78, 0})
}

func TestEveryRowOfBattleHonours(t *testing.T) {
	for _, row := range []struct {
		from, to, gold int
		item, text     string
	}{
		{1, 5, 400, "", "400 gp"},
		{6, 10, 0, "a magic weapon", "A magic weapon"},
		{11, 13, 0, "a suit or piece of magic armour", "A suit"},
		{14, 16, 400, "a magic weapon", "400 gp and a magic weapon"},
		{17, 18, 400, "a miscellaneous magic item", "400 gp and a misc"},
		{19, 19, 0, "", "Honours"},
		{20, 20, 0, "", "High honours"},
	} {
		for d20 := row.from; d20 <= row.to; d20++ {
			f, ann := inColumn(t, "Deadlocked")
			f.quietTurn(ann, battle.Normal)
			faces := []string{face("honours", d20)}
			if row.gold > 0 {
				faces = append(faces, "treasure=4")
			}
			f.end(battle.AttackerWins, faces...)
			a := f.award(ann)
			f.ApplyAward(a, ann)
			must.Equal(t, fmt.Sprint("gold and gear on ", d20), [2]int{ann.Gold, len(ann.Gear)}, [2]int{row.gold, len(a.Items)})
			must.Equal(t, "item", strings.Join(a.Items, ""), row.item)
			must.Hold(t, a.Honours[0]+" opens with "+row.text, strings.HasPrefix(a.Honours[0], row.text))
		}
	}
}

// captive is Ann, taken with a tally of two foes from among the beaten Reds.
func captive(t *testing.T, prepare func(*field, *roster.Character), faces ...string) (*field, *roster.Character) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.Gold = 50
	ann.Gear = []string{"Rope"}
	ann.Armour = "Chain mail"
	prepare(f, ann)
	f.begin().rule(ann, func(r *battle.HeroRuling) { r.Condition, r.Foes = battle.Captured, 2 })
	f.end(battle.DefenderWins, faces...)
	f.ApplyAward(f.award(ann), ann)
	return f, ann
}

func TestEveryRowOfCaptured(t *testing.T) {
	for _, row := range []struct {
		from, to             int
		keepsGear            bool
		gold, hp, xp, ransom int
		status               roster.Status
		text                 string
	}{
		{1, 5, false, 0, 40, 18, 0, roster.Active, "stripped"},
		{6, 10, false, 0, 33, 18, 0, roster.Active, "beaten"},
		{11, 13, false, 0, 33, 0, 0, roster.Active, "no XP"},
		{14, 16, true, 0, 40, 18, 0, roster.Active, "buys freedom"},
		{17, 18, true, 50, 40, 18, 4000, roster.Captive, "ransom"},
		{19, 19, true, 50, 40, 18, 0, roster.Captive, "prison"},
		{20, 20, true, 50, 40, 18, 0, roster.Captive, "death"},
	} {
		for d20 := row.from; d20 <= row.to; d20++ {
			faces := []string{face("Captured!", d20)}
			if row.hp < 40 {
				faces = append(faces, "beating=3 4")
			}
			f, ann := captive(t, func(*field, *roster.Character) {}, faces...)
			a := f.award(ann)
			got := [4]int{ann.Gold, ann.HP, ann.XP, a.Ransom}
			must.Equal(t, fmt.Sprint("gold, hp, XP and ransom on ", d20), got, [4]int{row.gold, row.hp, row.xp, row.ransom})
			must.Equal(t, "status", ann.Status, row.status)
			must.Equal(t, "keeps gear and armour", [2]bool{len(ann.Gear) > 0, ann.Armour != ""}, [2]bool{row.keepsGear, row.keepsGear})
			must.Contain(t, a.Fate, row.text)
		}
	}
}

func TestAStrippedCaptiveKeepsNoMagicForTheNextWeapon(t *testing.T) {
	_, ann := captive(t, func(_ *field, ann *roster.Character) {
		ann.Arms = roster.Arms{Weapon: "long sword", Plus: 2, Silver: true, ShieldPlus: 1, Helm: true, Mount: "heavy"}
		ann.Arms.Proficient = []string{"long sword"}
	}, "Captured!=1")
	must.Equal(t, "what is left", ann.Arms, roster.Arms{Itemised: true, Proficient: []string{"long sword"}})
}

func TestADefeatedLeaderAddsThreeToCaptured(t *testing.T) {
	lead := func(f *field, ann *roster.Character) { f.muster.Forces[reds].Leader = ann }
	for d20, want := range map[int]string{14: "ransom", 16: "prison", 20: "death"} {
		f, ann := captive(t, lead, face("Captured!", d20))
		must.Contain(t, f.award(ann).Fate, want)
	}
}

func TestACaptiveWhoEscapesKeepsAHitPointAndRobberyClearsNoDebt(t *testing.T) {
	_, ann := captive(t, func(_ *field, ann *roster.Character) { ann.HP, ann.Gold = 7, -30 }, "Captured!=6", "beating=3 4")
	must.Equal(t, "status", ann.Status, roster.Active)
	must.Equal(t, "hit points and gold", [2]int{ann.HP, ann.Gold}, [2]int{1, -30})
}

func TestWoundsReachTheSheetAsADifference(t *testing.T) {
	f, ann := inColumn(t, "Deadlocked")
	f.turn("roll=50 50", "result=1", "wounds=6 6")
	f.end(battle.Draw)
	for onSheet, want := range map[int]int{40: 28, 30: 18, 5: 1} {
		ann.HP = onSheet
		f.ApplyAward(f.award(ann), ann)
		must.Equal(t, "hit points", ann.HP, want)
	}
}

func TestAnAwardIsProvisionalUntilTheAftermathIsRolled(t *testing.T) {
	f := newField(t)
	ann, bo := f.fighter("Ann", reds), f.fighter("Bo", reds)
	f.begin()
	f.rule(ann, func(r *battle.HeroRuling) { r.Honours, r.Condition = 1, battle.Captured })
	must.Equal(t, "so far", f.Award(f.Hero(ann.ID)).Story(), []string{"1 roll on Battle Honours to come", "Captured."})
	f.end(battle.Draw, "honours=1", "treasure=3", "Captured!=17")
	must.Equal(t, "in the end", f.Award(f.Hero(ann.ID)).Story(),
		[]string{"300 gp (rolled 1)", "Captured (rolled 17) and is held for ransom at 4,000 gp."})
	must.Equal(t, "Bo's story", f.Award(f.Hero(bo.ID)).Story(), nil)
}
