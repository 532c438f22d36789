package saga_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

func body(t *testing.T, text string, switches ...string) saga.Body {
	t.Helper()
	r := sagatest.Rules(t, switches...)
	return sagatest.Sheet(t, r, text).Body(r, "Anna", false)
}

// line writes Init/Attack/Defense/Damage.
func line(b saga.Body, weapon string) string {
	lines := b.Lines()
	l := lines[slices.IndexFunc(lines, func(l saga.Line) bool { return l.Weapon == weapon })]
	var cells []string
	for _, sum := range []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage} {
		if sum == nil {
			cells = append(cells, "-")
		} else {
			cells = append(cells, fmt.Sprint(sum.Total()))
		}
	}
	return strings.Join(cells, "/")
}

func TestThePublishedStatBlocksComeOutAsPrinted(t *testing.T) {
	const giant = "Str 4; Sta 4; Dex -2; Qik -2; Brawl=3:grappling; +Tough; +Giant Blood"
	const baudouin = "Str 1; Sta 1; Dex 3; Qik 2; Single=6:axe; Bows=5:crossbow; +Puissant Bows; Brawl=3:dagger; Ride=4; " +
		"+Tough; axe; round shield; dagger; crossbow; partial leather scale"
	type lines map[string]string
	for _, c := range []struct {
		sheet                   string
		load, enc, burden, soak int
		lines                   lines
	}{
		{sagatest.Berserker, 9, 0, 3, 9, lines{"pole axe": "2/13/7/14", "kick": "0/6/4/6"}},
		// Holding a bow, the saga defends with Brawl.
		{sagatest.Hunter, 5, 2, 2, 3, lines{"short bow": "-1/9/2/6"}},
		{sagatest.Soldier, 10, 3, 4, 8, lines{"axe": "0/12/11/7", "fist": "-1/7/7/1", "heater shield": "-1/-/11/-"}},
		{sagatest.Knight + "; spare great sword", 9, 2, 3, 10,
			lines{"long sword": "2/14/14/7", "great sword": "2/13/10/10", "fist": "0/5/5/1"}},
		{"Str -1; Dex 4; Qik 4; Brawl=3:getting away", 0, 0, 0, 0, lines{"fist": "4/7/7/-1"}}, // the rogue
		{"Dex -1; Brawl=1:dodging", 0, 0, 0, 0, lines{"dodge": "0/-/2/-"}},                    // the priest
		{"Str -1; Sta -1; Qik 1", 0, 0, 0, -1, lines{"dodge": "1/-/1/-"}},                     // the scholar
		{giant, 0, 0, 0, 7, lines{"dodge": "-2/-/1/-", "grapple": "-2/2/2/-"}},
		{baudouin, 8, 2, 3, 7, lines{"axe": "1/14/11/7", "dagger": "0/9/6/4", "crossbow": "5/16/5/8"}},
		{sagatest.Destrier, 0, 0, 0, 3, lines{"hooves": "1/7/5/7"}},
		{"Size 2; Str 4; Sta 3; Dex -2; Qik 2; hooves", 0, 0, 0, 3, lines{"hooves": "4/0/4/5"}}, // the courser
	} {
		b := body(t, c.sheet)
		got := [4]int{b.Load().Total(), b.Encumbrance().Total(), b.Burden(), b.Soak("").Total()}
		must.Equal(t, c.sheet, got, [4]int{c.load, c.enc, c.burden, c.soak})
		for weapon, want := range c.lines {
			must.Equal(t, c.sheet+": "+weapon, line(b, weapon), want)
		}
	}
	must.Equal(t, "the knight's bonus on a horse", body(t, sagatest.Knight).MountedBonus(), 3)
	for sheet, want := range map[string]string{
		sagatest.Berserker: "Light 1-6, Medium 7-12, Heavy 13-18, Incapacitating 19-24, dead 25+",
		sagatest.Destrier:  "Light 1-8, Medium 9-16, Heavy 17-24, Incapacitating 25-32, dead 33+",
		"Size -6":          "Light 1-1, Medium 2-2, Heavy 3-3, Incapacitating 4-4, dead 5+",
	} {
		must.Equal(t, sheet, body(t, sheet).WoundBands(), want)
	}
}

func TestThePublishedWeaponLinesComeOutAsPrinted(t *testing.T) {
	// The Defense of the three missile weapons is the saga's: Brawl, or Single Weapon with a javelin.
	for kit, want := range map[string]string{
		"dagger": "0/8/6/3 0", "bludgeon": "0/8/6/2 1", "short spear; buckler": "2/8/7/5 2", "short sword; round": "1/9/9/5 3",
		"long sword; heater": "2/10/10/6 3", "mace; heater": "1/9/9/8 4", "great sword": "2/11/8/10 2", "staff": "2/9/9/2 1",
		"warhammer": "0/12/6/14 3", "pole arm": "3/10/7/8 2",
		"sling; buckler": "-3/7/0/4 1", "javelin; round": "0/8/2/5 3", "short bow": "-1/9/0/6 2",
	} {
		b := body(t, kit)
		w, _ := b.UsualArms()
		b.Abilities = []saga.Ability{{Name: w.Ability, Score: 5, Specialty: w.Name}}
		b.Scores[saga.Str] = max(*w.Str, 0)
		l := b.Line(b.UsualArms())
		// The table leaves Encumbrance out.
		initiative := l.Init.Total() + b.Encumbrance().Total()
		got := fmt.Sprintf("%d/%d/%d/%d %d", initiative, l.Attack.Total(), l.Defense.Total(), l.Damage.Total(), b.Load().Total())
		must.Equal(t, kit, got, want)
	}
}

func TestScoresAreWrittenInCondensedNotation(t *testing.T) {
	first := body(t, sagatest.Soldier).Lines()[0]
	must.Equal(t, "the soldier", first.String(), "Axe/heater shield: Init +0, Attack +12, Defense +7/+11, Damage +7")
	b := body(t, "Str 1; Single=3; Great=3; bastard sword; excellent axe; stone hatchet; stone whip; blunted mace; "+
		"superior buckler; +Lame")
	b.Gear[len(b.Gear)-2].Load = 3
	for weapon, want := range map[string]string{
		"bastard sword": "-1/6/5/7", "bastard sword in two hands": "-1/7/4/10", "axe": "-2/8/6/7",
		"hatchet": "-3/5/4/3", "whip": "-1/3/5/-2", "mace": "-2/5/4/6", "dodge": "-3/-/-3/-",
	} {
		must.Equal(t, weapon, line(b, weapon), want)
	}
}

func TestEncumbranceSlowsEvasionAndWalking(t *testing.T) {
	for sheet, want := range map[string][4]int{
		sagatest.Berserker: {3, 3, 11, 10}, sagatest.Hunter: {0, 0, 10, 8},
		sagatest.Soldier: {3, 6, 9, 8}, sagatest.Knight: {2, 5, 10, 9},
	} {
		b := body(t, sheet)
		athlete := body(t, sheet, "saga-walk", "athletics")
		_, shield := b.UsualArms()
		got := [4]int{b.Evasion(saga.Arm{}, false).Total(), b.Evasion(shield, false).Total(), b.Walk().Total(), athlete.Walk().Total()}
		must.Equal(t, sheet, got, want)
	}
	must.Equal(t, "the slowest walk", body(t, "Qik -12").Walk().Total(), 1)
}

func TestEncumbranceIsTheBurdenThatStrengthDoesNotBear(t *testing.T) {
	for sheet, want := range map[string]int{
		"staff; bludgeon": 1, "staff": 1, "Str -2; sack=3": 2, "sack=3": 2, "Str 1; sack=5": 1, "Str 3; sack=3": 0,
		"sack=9": 3, "sack=54": 9, "sack=55": 10, "spare warhammer": 0,
	} {
		must.Equal(t, sheet, body(t, sheet).Encumbrance().Total(), want)
	}
	warnings := body(t, "Str 1; warhammer; heater").Warnings()
	must.Equal(t, "the warning", warnings, []string{"The warhammer needs Strength +2, and Anna has +1."})
}

func TestArmourKeepsHalvesUntilTheTotal(t *testing.T) {
	for suit, want := range map[string][3]int{
		"mail hauberk; open helmet": {6, 4, -1}, "full mail; helm": {9, 6, -3}, "full metal scale; open helmet": {7, 7, -1},
		"mail hauberk; iron cap": {6, 3, 0}, "metal scale haubergeon; iron cap": {5, 5, 0}, "full mail; bascinet": {9, 5, -2},
		"full mail; gambeson; coif; helm": {11, 8, -3}, "good lamellar hauberk": {5, 3, 0}, "poor lamellar hauberk": {5, 5, 0},
		"full plate; helm": {14, 8, -3}, "full boiled leather": {3, 5, 0}, "full plate and mail": {10, 5, 0},
		"rigid scale hauberk": {4, 4, 0}, "superior mail jerkin; plate and mail jambes": {6, 2, 0},
	} {
		b := body(t, suit)
		r := b.Armour.Rate(b.Rules)
		must.Equal(t, suit, [3]int{r.Protection, r.Load, r.Perception}, want)
	}
	r := sagatest.Rules(t)
	mixed := saga.Armour{Areas: []string{"mail", "mail", "boiled leather", "boiled leather", ""}}
	const want = "boiled leather (hips and thighs, shins) and mail haubergeon: Protection 5, Load 4"
	must.Equal(t, "the mixed suit", mixed.Summary(r), want)
	must.Equal(t, "its exact Load", mixed.Rate(r).Exact.Load, 3.5)
}

func TestAnImpossibleSheetSaysWhy(t *testing.T) {
	r := sagatest.Rules(t)
	for _, c := range []struct {
		gear string
		kind error
		why  string
	}{
		{"helm; iron cap", saga.ErrCannotWear, "cannot be worn together"},
		{"full mail; plate jambes", saga.ErrCannotWear, "already covers the legs"},
		{"partial chain; helm", saga.ErrCannotWear, "includes its helmet"},
		{"lnog sword", entity.ErrUnknownName, `did you mean "long sword"`},
		{"sack=-1", entity.ErrOutOfRange, "must be from 0"},
		{"sack=heavy", entity.ErrNotANumber, "heavy"},
	} {
		var sheet saga.Sheet
		var errs []error
		for item := range strings.SplitSeq(c.gear, "; ") {
			errs = append(errs, sheet.Equip(r, item))
		}
		errs = append(errs, sheet.Normalise(r))
		must.Fail(t, errors.Join(errs...), c.kind)
		must.Tell(t, errors.Join(errs...), c.why)
	}
}

func TestVirtuesAndBardingChangeTheScores(t *testing.T) {
	b := body(t, "Dex 1; Brawl=2; +berserk; +cautious with brawl")
	must.Equal(t, "calm", line(b, "fist"), "0/3/2/0")
	b.Raging = true
	must.Equal(t, "raging", fmt.Sprint(line(b, "fist"), " ", b.Soak("").Total()), "0/5/0/0 2")
	must.Equal(t, "a cautious brawler's botch dice", b.Throw("", nil, saga.Brawl).BotchDice, -1)
	must.Equal(t, "botch dice with no score", b.Throw("", nil, saga.Ride).BotchDice, 4)
	must.Equal(t, "botch dice with a crossbow", b.Throw("", nil, "Crossbow").BotchDice, 1)
	magus := body(t, "magus; Qik 1; Finesse=3; Terram=6; +Fast Caster; staff")
	must.Equal(t, "Soak against iron, and fire", [2]int{magus.Soak("Terram").Total(), magus.Soak("Ignem").Total()}, [2]int{2, 0})
	must.Equal(t, "spell Initiative", magus.SpellInitiative().Total(), 6)
	must.Equal(t, "fast casting", magus.CastingSpeed().Total(), 7)
	horse := body(t, sagatest.Destrier)
	horse.Horse = &saga.Horse{Protection: 4, Load: 28}
	must.Equal(t, "a barded horse's Soak and Encumbrance", [2]int{horse.Soak("").Total(), horse.Encumbrance().Total()}, [2]int{7, 1})
}

func TestEveryStockSheetIsSound(t *testing.T) {
	r := sagatest.Rules(t)
	for _, stock := range r.Gear.Stock {
		sheet := &saga.Sheet{Profile: must.Have(saga.StockProfile(r, stock.Name))}
		must.Succeed(t, sheet.Normalise(r))
		must.Equal(t, stock.Name, append(sheet.Body(r, "", false).Warnings(), sheet.UnknownNames(r)...), nil)
	}
}

func troop(t *testing.T, r *rules.Saga, training saga.Training, sheets ...string) saga.Troop {
	group := saga.Troop{Rules: r, Training: training}
	for i, text := range sheets {
		group.Members = append(group.Members, sagatest.Sheet(t, r, text).Body(r, string(rune('A'+i)), false))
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
	must.Equal(t, "before any season", g.WhyUntrained(), "it has not trained together for a season")
	want := map[int]int{1: 0, 2: 1, 3: 1, 4: 2, 7: 2, 8: 3, 12: 3, 13: 4, 30: 4}
	for season := 1; season <= 30; season++ {
		g.Training = g.AfterSeason()
		if bonus, listed := want[season]; listed {
			must.Equal(t, fmt.Sprint("the bonus after season ", season), g.TrainingBonus().Total(), bonus)
		}
	}
	fast := troop(t, sagatest.Rules(t, "saga-training", "fast"), saga.Training{Points: 6}, leader)
	must.Equal(t, "on the fast scale", fast.TrainingBonus().Total(), 3)
	must.Equal(t, "typed", troop(t, g.Rules, saga.Training{TypedBonus: new(2)}, leader).TrainingBonus().Total(), 2)
	g = troop(t, g.Rules, saga.Training{Seasons: 1}, "Leadership=1", follower)
	must.Equal(t, "too many for the leader", g.WhyUntrained(), "its leader's Leadership of 1 is too low for 2 members")
}

func TestAGroupsScoresSpanAtMostFive(t *testing.T) {
	r := sagatest.Rules(t)
	must.Succeed(t, troop(t, r, saga.Training{}, "Sta 5", "Sta 0").Mismatch())
	err := troop(t, r, saga.Training{}, "Sta 0", "Sta 1", "Sta 6").Mismatch()
	must.Fail(t, err, saga.ErrMismatch)
	must.Tell(t, err, "C has Soak +6 and A has +0, but a group's scores must lie within 5 of one another")
}
