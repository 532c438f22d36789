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
	const h, n, c = battle.Heroic, battle.Normal, battle.Cautious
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
			f, ann, _ := inColumn(t, "Deadlocked", "heroism="+tc.reading)
			for _, s := range tc.stances {
				f.quietTurn(ann, s)
			}
			f.end(battle.AttackerWins, 11-tc.heroism)
			must.Equal(t, "heroism", f.Hero(ann.ID).Heroism(f.Rules).Total(), tc.heroism)
			must.Equal(t, "XP", f.award(ann).XP.Total(), tc.xp)
			must.Equal(t, "items", f.award(ann).Items, []string{"a suit or piece of magic armour"})
		})
	}
}

func TestLosersKeepXPForFoesAndTheHonoursTheyEarned(t *testing.T) {
	for switches, want := range map[string]int{"foe-xp=9": 27, "foe-xp=20": 60} {
		f, ann, _ := inColumn(t, "Winning", switches)
		f.stance(ann, battle.Heroic)
		f.turn(60, 50, 8, 3, 50, 1)
		f.end(battle.DefenderWins, 20)
		must.Equal(t, "XP", f.award(ann).XP.Total(), want)
		must.Equal(t, "honours", f.award(ann).Honours, []string{"High honours from the commander (rolled 20 + 2 Heroism - 2 to stay within 1-20 = 20)"})
	}
}

func TestAVictorRollsOnceMoreThanTheHonoursEarned(t *testing.T) {
	f, ann, _ := inColumn(t, "Winning")
	f.turn(60, 50, 4, 25)
	f.end(battle.AttackerWins, 1, 2, 1, 3)
	must.Equal(t, "gold", f.award(ann).Gold, 500)
}

func TestTheDeadHaveNoShareInVictory(t *testing.T) {
	f, ann, _ := inColumn(t, "Winning")
	f.quietTurn(ann, battle.Heroic)
	f.rule(ann, func(r *battle.HeroRuling) { r.Condition, r.Foes, r.Honours = battle.Killed, 2, 1 })
	f.end(battle.AttackerWins)
	f.Bestow(f.award(ann), ann)
	must.Equal(t, "hit points and XP", [2]int{ann.HP, ann.XP}, [2]int{0, 18})
	must.Equal(t, "status", ann.Status, roster.Dead)
}

func TestAVictoriousLeaderGainsTheEnemysOwnAPAtAnyScale(t *testing.T) {
	f := newField(t, "walls=per-defender")
	red, blue := f.leader(reds, roster.NPC), f.leader(blues, roster.NPC)
	f.units(blues, "70 foot")
	f.Plan.Scale, f.Plan.Sides[blues].Circumstances = 5, []string{"elite", "fortified"}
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
			f, ann, _ := inColumn(t, "Deadlocked")
			f.quietTurn(ann, battle.Normal)
			faces := []int{d20}
			if row.gold > 0 {
				faces = append(faces, 4)
			}
			f.end(battle.AttackerWins, faces...)
			a := f.award(ann)
			f.Bestow(a, ann)
			if ann.Gold != row.gold || strings.Join(a.Items, "") != row.item || len(ann.Gear) != len(a.Items) || !strings.HasPrefix(a.Honours[0], row.text) {
				t.Errorf("%d brings %+v, leaving %d gp and %q", d20, a, ann.Gold, ann.Gear)
			}
		}
	}
}

// captive is Ann, taken with a tally of two foes from among the beaten Reds.
func captive(t *testing.T, prepare func(*field, *roster.Character), faces ...int) (*field, *roster.Character) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.Gold, ann.Gear, ann.Armour = 50, []string{"Rope"}, "Chain mail"
	prepare(f, ann)
	f.begin().rule(ann, func(r *battle.HeroRuling) { r.Condition, r.Foes = battle.Captured, 2 })
	f.end(battle.DefenderWins, faces...)
	f.Bestow(f.award(ann), ann)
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
			faces := []int{d20}
			if row.hp < 40 {
				faces = append(faces, 3, 4)
			}
			f, ann := captive(t, func(*field, *roster.Character) {}, faces...)
			a := f.award(ann)
			must.Equal(t, fmt.Sprint("gold, hp, XP and ransom on ", d20), [4]int{ann.Gold, ann.HP, ann.XP, a.Ransom}, [4]int{row.gold, row.hp, row.xp, row.ransom})
			if ann.Status != row.status || (len(ann.Gear) > 0) != row.keepsGear || (ann.Armour != "") != row.keepsGear || !strings.Contains(a.Fate, row.text) {
				t.Errorf("%d: %s Ann is %s with %q and %q", d20, a.Fate, ann.Status, ann.Gear, ann.Armour)
			}
		}
	}
}

func TestAStrippedCaptiveKeepsNoMagicForTheNextWeapon(t *testing.T) {
	_, ann := captive(t, func(_ *field, ann *roster.Character) {
		ann.Arms = roster.Arms{Weapon: "long sword", Plus: 2, Silver: true, ShieldPlus: 1, Helm: true, Mount: "heavy", Proficient: []string{"long sword"}}
	}, 1)
	must.Equal(t, "what is left", ann.Arms, roster.Arms{Proficient: []string{"long sword"}})
}

func TestADefeatedLeaderAddsThreeToCaptured(t *testing.T) {
	lead := func(f *field, ann *roster.Character) { f.muster.Forces[reds].Leader = ann }
	for d20, want := range map[int]string{14: "ransom", 16: "prison", 20: "death"} {
		if f, ann := captive(t, lead, d20); !strings.Contains(f.award(ann).Fate, want) {
			t.Errorf("%d: %s Want %s.", d20, f.award(ann).Fate, want)
		}
	}
}

func TestABeatingCanKillAndRobberyClearsNoDebt(t *testing.T) {
	_, ann := captive(t, func(_ *field, ann *roster.Character) { ann.HP, ann.Gold = 7, -30 }, 6, 3, 4)
	must.Equal(t, "status", ann.Status, roster.Dead)
	must.Equal(t, "gold", ann.Gold, -30)
}

func TestWoundsReachTheSheetAsADifference(t *testing.T) {
	f, ann, _ := inColumn(t, "Deadlocked")
	f.turn(50, 50, 1, 6, 6)
	f.end(battle.Draw)
	for onSheet, want := range map[int]int{40: 28, 30: 18, 5: 1} {
		ann.HP = onSheet
		f.Bestow(f.award(ann), ann)
		must.Equal(t, "hit points", ann.HP, want)
	}
}
