package saga_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

func body(t *testing.T, text string, switches ...string) saga.Body {
	t.Helper()
	r := sagatest.Rules(t, switches...)
	return sagatest.Sheet(t, r, text).Under(r, "Anna", false)
}

// line writes Init/Attack/Defense/Damage.
func line(b saga.Body, weapon string) string {
	lines := b.Lines()
	l := lines[slices.IndexFunc(lines, func(l saga.Line) bool { return l.Weapon == weapon })]
	var cells []string
	for _, sum := range []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage} {
		cells = append(cells, map[bool]string{true: "-", false: fmt.Sprint(sum.Total())}[sum == nil])
	}
	return strings.Join(cells, "/")
}

func TestPublishedStatBlocks(t *testing.T) {
	for _, c := range []struct {
		name, sheet             string
		load, enc, burden, soak int
		lines                   map[string]string
	}{
		{"berserker", sagatest.Berserker, 9, 0, 3, 9, map[string]string{"pole axe": "2/13/7/14", "kick": "0/6/4/6"}},
		// Holding a bow, the saga defends with Brawl.
		{"hunter", sagatest.Hunter, 5, 2, 2, 3, map[string]string{"short bow": "-1/9/2/6"}},
		{"soldier", sagatest.Soldier, 10, 3, 4, 8, map[string]string{"axe": "0/12/11/7", "fist": "-1/7/7/1", "heater shield": "-1/-/11/-"}},
		{"knight", sagatest.Knight + "; spare great sword", 9, 2, 3, 10, map[string]string{"long sword": "2/14/14/7", "great sword": "2/13/10/10", "fist": "0/5/5/1"}},
		{"rogue", "Str -1; Dex 4; Qik 4; Brawl=3:getting away", 0, 0, 0, 0, map[string]string{"fist": "4/7/7/-1"}},
		{"priest", "Dex -1; Brawl=1:dodging", 0, 0, 0, 0, map[string]string{"dodge": "0/-/2/-"}},
		{"scholar", "Str -1; Sta -1; Qik 1", 0, 0, 0, -1, map[string]string{"dodge": "1/-/1/-"}},
		{"giant magus", "Str 4; Sta 4; Dex -2; Qik -2; Brawl=3:grappling; +Tough; +Giant Blood", 0, 0, 0, 7, map[string]string{"dodge": "-2/-/1/-", "grapple": "-2/2/2/-"}},
		{"Baudouin", "Str 1; Sta 1; Dex 3; Qik 2; Single=6:axe; Bows=5:crossbow; +Puissant Bows; Brawl=3:dagger; Ride=4; +Tough; axe; round shield; dagger; crossbow; partial leather scale",
			8, 2, 3, 7, map[string]string{"axe": "1/14/11/7", "dagger": "0/9/6/4", "crossbow": "5/16/5/8"}},
		{"destrier", sagatest.Destrier, 0, 0, 0, 3, map[string]string{"hooves": "1/7/5/7"}},
		{"courser", "Size 2; Str 4; Sta 3; Dex -2; Qik 2; hooves", 0, 0, 0, 3, map[string]string{"hooves": "4/0/4/5"}},
	} {
		b := body(t, c.sheet)
		must.Equal(t, c.name+"'s Load, Encumbrance, Burden and Soak", [4]int{b.Load().Total(), b.Encumbrance().Total(), b.Burden(), b.Soak("").Total()}, [4]int{c.load, c.enc, c.burden, c.soak})
		for weapon, want := range c.lines {
			must.Equal(t, c.name+"'s "+weapon, line(b, weapon), want)
		}
	}
	must.Equal(t, "the knight's bonus on a horse", body(t, sagatest.Knight).MountedBonus(), 3)
	must.Equal(t, "the bands at Size +1", body(t, sagatest.Berserker).WoundBands(), "Light 1-6, Medium 7-12, Heavy 13-18, Incapacitating 19-24, dead 25+")
	must.Equal(t, "the bands at Size +3", body(t, sagatest.Destrier).WoundBands(), "Light 1-8, Medium 9-16, Heavy 17-24, Incapacitating 25-32, dead 33+")
	must.Equal(t, "the bands at Size -6", body(t, "Size -6").WoundBands(), "Light 1-1, Medium 2-2, Heavy 3-3, Incapacitating 4-4, dead 5+")
}

func TestPublishedWeaponLines(t *testing.T) {
	// The Defense of the three missile weapons is the saga's: Brawl, or Single Weapon with a javelin.
	for kit, want := range map[string]string{
		"dagger": "0/8/6/3 0", "bludgeon": "0/8/6/2 1", "short spear; buckler": "2/8/7/5 2", "short sword; round": "1/9/9/5 3",
		"long sword; heater": "2/10/10/6 3", "mace; heater": "1/9/9/8 4", "great sword": "2/11/8/10 2", "staff": "2/9/9/2 1",
		"warhammer": "0/12/6/14 3", "pole arm": "3/10/7/8 2", "sling; buckler": "-3/7/0/4 1", "javelin; round": "0/8/2/5 3", "short bow": "-1/9/0/6 2",
	} {
		b := body(t, kit)
		w, _ := b.Usual()
		b.Abilities, b.Scores[saga.Str] = []saga.Ability{{Name: w.Ability, Score: 5, Specialty: w.Name}}, max(*w.Str, 0)
		load := b.Load().Total()
		// The table leaves Encumbrance out.
		l := b.Line(b.Usual())
		got := fmt.Sprintf("%d/%d/%d/%d %d", l.Init.Total()+b.Encumbrance().Total(), l.Attack.Total(), l.Defense.Total(), l.Damage.Total(), load)
		must.Equal(t, kit, got, want)
	}
}

func TestCondensedNotation(t *testing.T) {
	must.Equal(t, "the soldier", body(t, sagatest.Soldier).Lines()[0].String(), "Axe/heater shield: Init +0, Attack +12, Defense +7/+11, Damage +7")
	b := body(t, "Str 1; Single=3; Great=3; bastard sword; excellent axe; stone hatchet; stone whip; blunted mace; superior buckler; +Lame")
	for weapon, want := range map[string]string{
		"bastard sword": "-1/6/5/7", "bastard sword in two hands": "-1/7/4/10", "axe": "-2/8/6/7", "hatchet": "-3/5/4/3", "whip": "-1/3/5/-2", "mace": "-2/5/4/6", "dodge": "-3/-/-3/-",
	} {
		b.Gear[len(b.Gear)-2].Load = 3
		must.Equal(t, weapon, line(b, weapon), want)
	}
}

func TestEvasionAndWalking(t *testing.T) {
	for sheet, want := range map[string][4]int{
		sagatest.Berserker: {3, 3, 11, 10}, sagatest.Hunter: {0, 0, 10, 8}, sagatest.Soldier: {3, 6, 9, 8}, sagatest.Knight: {2, 5, 10, 9},
	} {
		b := body(t, sheet)
		_, shield := b.Usual()
		got := [4]int{b.Evasion(saga.Arm{}, false).Total(), b.Evasion(shield, false).Total(), b.Walk().Total(), body(t, sheet, "saga-walk", "athletics").Walk().Total()}
		must.Equal(t, sheet, got, want)
	}
	must.Equal(t, "the slowest walk", body(t, "Qik -12").Walk().Total(), 1)
}

func TestEncumbrance(t *testing.T) {
	for sheet, want := range map[string]int{
		"staff; bludgeon": 1, "staff": 1, "Str -2; sack=3": 2, "sack=3": 2, "Str 1; sack=5": 1, "Str 3; sack=3": 0, "sack=9": 3, "sack=54": 9, "sack=55": 10, "spare warhammer": 0,
	} {
		must.Equal(t, sheet, body(t, sheet).Encumbrance().Total(), want)
	}
	must.Equal(t, "the warning", strings.Join(body(t, "Str 1; warhammer; heater").Warnings(), ""), "The warhammer needs Strength +2, and Anna has +1.")
}

func TestArmourKeepsHalvesUntilTheTotal(t *testing.T) {
	for suit, want := range map[string][3]int{
		"mail hauberk; open helmet": {6, 4, -1}, "full mail; helm": {9, 6, -3}, "full metal scale; open helmet": {7, 7, -1}, "mail hauberk; iron cap": {6, 3, 0},
		"metal scale haubergeon; iron cap": {5, 5, 0}, "full mail; gambeson; coif; helm": {11, 8, -3}, "full mail; bascinet": {9, 5, -2},
		"good lamellar hauberk": {5, 3, 0}, "poor lamellar hauberk": {5, 5, 0}, "full plate; helm": {14, 8, -3}, "full boiled leather": {3, 5, 0},
		"full plate and mail": {10, 5, 0}, "rigid scale hauberk": {4, 4, 0}, "superior mail jerkin; plate and mail jambes": {6, 2, 0},
	} {
		b := body(t, suit)
		r := b.Armour.Rate(b.Rules)
		must.Equal(t, suit, [3]int{r.Protection, r.Load, r.Perception}, want)
	}
	r := sagatest.Rules(t)
	mixed := saga.Armour{Areas: []string{"mail", "mail", "boiled leather", "boiled leather", ""}}
	must.Equal(t, "the mixed suit", mixed.Summary(r), "boiled leather (hips and thighs, shins) and mail haubergeon: Protection 5, Load 4")
	must.Equal(t, "its exact Load", mixed.Rate(r).Exact.Load, 3.5)
}

func TestAnImpossibleSheetSaysWhy(t *testing.T) {
	r := sagatest.Rules(t)
	for gear, why := range map[string]string{
		"helm; iron cap": "cannot be worn together", "full mail; plate jambes": "already covers the legs", "partial chain; helm": "includes its helmet",
		"lnog sword": `did you mean "long sword"`, "sack=-1": "must be from 0", "sack=heavy": "not a whole number",
	} {
		var sheet saga.Sheet
		var errs []string
		for item := range strings.SplitSeq(gear, "; ") {
			errs = append(errs, fmt.Sprint(sheet.Equip(r, item)))
		}
		if got := fmt.Sprint(errs, sheet.Settle(r)); !strings.Contains(got, why) {
			t.Errorf("%s: got %s, want %q", gear, got, why)
		}
	}
}

func TestVirtuesAndBarding(t *testing.T) {
	b := body(t, "Dex 1; Brawl=2; +berserk; +cautious with brawl")
	must.Equal(t, "calm", line(b, "fist"), "0/3/2/0")
	b.Raging = true
	must.Equal(t, "raging", fmt.Sprint(line(b, "fist"), " ", b.Soak("").Total()), "0/5/0/0 2")
	must.Equal(t, "a cautious brawler's botch dice", b.Throw("", nil, saga.Brawl).BotchDice, -1)
	must.Equal(t, "botch dice with no score", b.Throw("", nil, saga.Ride).BotchDice, 4)
	must.Equal(t, "botch dice with a crossbow", b.Throw("", nil, "Crossbow").BotchDice, 1)
	magus := body(t, "magus; Qik 1; Finesse=3; Terram=6; +Fast Caster; staff")
	must.Equal(t, "Soak against iron, and fire", [2]int{magus.Soak("Terram").Total(), magus.Soak("Ignem").Total()}, [2]int{2, 0})
	must.Equal(t, "spell Initiative and fast casting", [2]int{magus.SpellInitiative().Total(), magus.CastingSpeed().Total()}, [2]int{6, 7})
	horse := body(t, sagatest.Destrier)
	horse.Horse = &saga.Horse{Protection: 4, Load: 28}
	must.Equal(t, "a barded horse's Soak and Encumbrance", [2]int{horse.Soak("").Total(), horse.Encumbrance().Total()}, [2]int{7, 1})
}

func TestEveryStockSheetIsSound(t *testing.T) {
	r := sagatest.Rules(t)
	for _, stock := range r.Gear.Stock {
		p, err := saga.Stock(r, stock.Name)
		sheet := &saga.Sheet{Profile: p}
		must.Equal(t, stock.Name, fmt.Sprint(err, sheet.Settle(r), sheet.Under(r, "", false).Warnings(), p.Unruled(r)), "<nil> <nil> [] []")
	}
}

func troop(t *testing.T, r *rules.Saga, training saga.Training, sheets ...string) saga.Troop {
	group := saga.Troop{Rules: r, Training: training}
	for i, text := range sheets {
		group.Members = append(group.Members, sagatest.Sheet(t, r, text).Under(r, string(rune('A'+i)), false))
	}
	group.Vanguard, group.Leader = group.Members[0], group.Members[0]
	return group
}

func TestGroupChecksUseTheTrainingBonus(t *testing.T) {
	const leader, follower = "Pre 1; Leadership=4; +Inspirational; Brave 3; Loyal 2; Soldier=4", "Brave 1; Loyal 3; Soldier=1"
	g := troop(t, sagatest.Rules(t), saga.Training{Points: 15}, leader, follower)
	checks := func() [3]int { return [3]int{g.Discipline().Total(), g.Morale().Total(), g.Rally().Total()} }
	must.Equal(t, "Discipline, Morale and Rally", checks(), [3]int{6, 7, 6})
	g = troop(t, g.Rules, g.Training, leader, "Brave -1")
	must.Equal(t, "with a coward who is no soldier", checks(), [3]int{3, 6, 6})
	g.Training = saga.Training{}
	must.Equal(t, "before any season", g.Untrained(), "it has not trained together for a season")
	want := map[int]int{1: 0, 2: 1, 3: 1, 4: 2, 7: 2, 8: 3, 12: 3, 13: 4, 30: 4}
	for season := 1; season <= 30; season++ {
		if g.Training = g.Trained(); want[season] > 0 || season == 1 {
			must.Equal(t, fmt.Sprint("the bonus after season ", season), g.TrainingBonus().Total(), want[season])
		}
	}
	must.Equal(t, "on the fast scale", troop(t, sagatest.Rules(t, "saga-training", "fast"), saga.Training{Points: 6}, leader).TrainingBonus().Total(), 3)
	must.Equal(t, "typed", troop(t, g.Rules, saga.Training{TypedBonus: new(2)}, leader).TrainingBonus().Total(), 2)
	must.Equal(t, "too many for the leader", troop(t, g.Rules, saga.Training{Seasons: 1}, "Leadership=1", follower).Untrained(), "its leader's Leadership of 1 is too low for 2 members")
}

func TestAGroupsScoresSpanAtMostFive(t *testing.T) {
	r := sagatest.Rules(t)
	must.Equal(t, "a span of 5", troop(t, r, saga.Training{}, "Sta 5", "Sta 0").Mismatch(), nil)
	must.Equal(t, "a span of 6", fmt.Sprint(troop(t, r, saga.Training{}, "Sta 0", "Sta 1", "Sta 6").Mismatch()), "C has Soak +6 and A has +0, but a group's scores must lie within 5 of one another")
}
