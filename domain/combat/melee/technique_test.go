package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestEachTechniqueNamesTheRequirementThatItLacks(t *testing.T) {
	type lack struct {
		rule string
		edit func(me, foe *roster.Character)
	}
	armour := lack{"Ann is in armour", func(me, _ *roster.Character) { me.Armour = "Leather" }}
	burden := lack{"Ann is encumbered", func(me, _ *roster.Character) { me.Arms.Encumbered = true }}
	weapon := lack{"Ann holds a dagger", func(me, _ *roster.Character) { arm(me, "dagger") }}
	hands := lack{"both hands full", func(me, _ *roster.Character) { arm(me, "club"); me.Shield = true }}
	techniques := map[string][]lack{
		"Iron Shirt": {armour}, "Leopard Blow": {hands}, "Mystic Medicine": nil, "Light Walk": {armour}, "Steel Shirt": {armour}, "Silver Knife Hand": {weapon},
		"The Hundred Fist Strike": {weapon, burden}, "Snake Style": {weapon, armour, burden}, "Winged Strike": {burden}, "Fortress Mind": nil, "Blinding Strike": {hands},
		"Cobra Strike": {hands}, "Throw": {hands}, "Levitation": nil, "The Sideways Step": nil, "Missile Snatching": {hands}, "Translocation": {burden}, "Lingering Death": {hands},
		"Grasshopper Step":  {burden, {"heavier armour", func(me, _ *roster.Character) { me.Armour = "Scale mail" }}},
		"Bo Staff":          {{"holds none", func(me, _ *roster.Character) { arm(me, "spear") }}, {"not proficient", func(me, _ *roster.Character) { me.Arms.Weapon = "staff" }}},
		"Tiger Style":       {weapon, {"need Dexterity 6", func(me, _ *roster.Character) { me.Dex = 5 }}},
		"Humming-Bird Step": {armour, burden, {"Ann is bigger", func(me, _ *roster.Character) { me.Arms.Size = "L" }}},
		"Hear the Breath":   {{"wears a helm", func(me, _ *roster.Character) { me.Arms.Helm = true }}},
		"Quivering Palm":    {hands, {"Bo is in armour", func(_, foe *roster.Character) { foe.Armour = "Padded" }}},
		"Touch of Death":    {hands, {"Bo is not humanoid", func(_, foe *roster.Character) { foe.Arms.Natures = []rules.Nature{rules.Inhuman} }}},
		"Weapon Breaker": {
			{"Ann holds none", func(_, _ *roster.Character) {}}, {"Bo holds none", func(me, foe *roster.Character) { arm(me, "club"); arm(foe, "") }},
		},
	}
	must.Equal(t, "the number of techniques", [2]int{len(techniques), len(standard(t).KungFu.Techniques)}, [2]int{26, 26})
	for name, lacks := range techniques {
		for _, lack := range lacks {
			l := newLists(t).monk(9, name)
			lack.edit(l.sheet(ann), l.sheet(bo))
			l.round(annFirst)
			l.barred(technique(name), lack.rule)
		}
		if lacks == nil {
			l := newLists(t).monk(9, name)
			for _, lack := range []lack{armour, burden, hands} {
				lack.edit(l.sheet(ann), nil)
			}
			l.round(annFirst)
			must.Equal(t, "the bar on "+name, l.Fighter(ann).Feats(l.Rules)[0].Bar, "")
		}
	}
}

// adept has a monk with some techniques about to act first.
func adept(t *testing.T, level int, techniques ...string) *lists {
	t.Helper()
	l := newLists(t).monk(level, techniques...)
	l.round(annFirst)
	return l
}

func TestTheShirtsTakeARoundAndBetterACByTwoAndOneForThreeLevels(t *testing.T) {
	pummel := melee.Order{Move: melee.Pummel}
	for name, armed := range map[string]int{"Iron Shirt": 6, "Steel Shirt": 10} {
		l := adept(t, 8, name, "Grasshopper Step")
		l.use(name, "")
		l.needs(pummel, 6)
		l.pass(bo)
		l.round(boFirst)
		l.needs(pummel, 10)
		l.needs(melee.Order{Move: melee.Grapple}, 10)
		l.needs(attack, armed)
		l.pass(bo)
		l.barred(technique(name), "Already in force")
		l.use("Grasshopper Step", "")
		l.under(ann, "steel-shirt", false)
		l.under(ann, "iron-shirt", name == "Iron Shirt")
		l.says("a leap of 20 feet up or 80 forward")
	}
}

func TestASegmentOfSurpriseIsTooShortForSomeTechniques(t *testing.T) {
	l := newLists(t).monk(9, "Iron Shirt", "The Hundred Fist Strike", "Tiger Style")
	l.Setup.Surprise = melee.SecondSurprised
	l.round("1")
	l.barred(technique("Iron Shirt"), "It takes a round")
	l.barred(technique("The Hundred Fist Strike"), "It takes a round")
	l.barred(technique("Tiger Style"), "only one attack")
}

func TestStrikesAndTheirSaves(t *testing.T) {
	// Ann is of level 9. Her blow does 3, and the die for rounds shows 2.
	for _, c := range []struct {
		name, condition, die string
		need, rounds         int
	}{{"Leopard Blow", "stunned", "1d6", 10, 2}, {"Blinding Strike", "blind", "1d6", 6, 2}, {"Cobra Strike", "paralysed", "1d4", 6, 5}, {"Quivering Palm", "agony", "1d6", 6, 2}} {
		l := adept(t, 9, c.name)
		l.needs(technique(c.name), c.need)
		l.use(c.name, "10 3 11")
		l.under(bo, c.condition, false)
		l.says(c.name + ": Ann hits Bo for 3. Bo makes the save.")

		// It spoils as many of Bo's turns as were rolled, whether or not he has acted.
		for initiative, last := range map[string]int{annFirst: c.rounds, boFirst: c.rounds + 1} {
			l = newLists(t).monk(9, c.name)
			if l.round(initiative); initiative == boFirst {
				l.pass(bo)
			}
			l.use(c.name, "10 3 10 2")
			l.says("rounds, " + c.die)
			for l.Fighter(bo).Under(c.condition) {
				if l.Actor() == nil {
					l.round(annFirst)
				}
				l.pass(l.Actor().ID)
			}
			must.Equal(t, "the last round of "+c.name, l.State.Round, last)
		}
	}
}

func TestWhatTheStrikesDo(t *testing.T) {
	for _, name := range []string{"Leopard Blow", "Cobra Strike"} {
		l := adept(t, 9, name)
		l.use(name, "10 3 10 2")
		l.round(boFirst)
		l.turnOf(ann)
		l.needs(attack, 2)
	}
	for name, hp := range map[string]int{"Blinding Strike": 33, "Quivering Palm": 37} {
		l := adept(t, 9, name)
		l.use(name, "10 3 10 2")
		l.needs(attack, 10)
		l.do(bo, melee.Attack, "10 7")
		l.hp(ann, hp)
	}
}

func TestTigerStyleAndBoStaffAttackTwiceAsTwoWeapons(t *testing.T) {
	for name, weapon := range map[string]string{"Tiger Style": "", "Bo Staff": "staff"} {
		l := newLists(t).monk(4, name, "Winged Strike")
		arm(l.sheet(ann), weapon)
		l.round(annFirst)
		l.needs(attack, 6)
		l.needs(technique(name), 8)
		l.use(name, "8 6")
		l.barred(technique("Winged Strike"), "allows no other technique")
		l.needs(attack, 10)
		l.do(ann, melee.Attack, "10 5")
		l.hp(bo, 29)
		l.turnOf(bo)
	}
}

func TestHummingBirdStepLastsARoundALevelOrUntilAnAttack(t *testing.T) {
	l := adept(t, 4, "Humming-Bird Step")
	l.use("Humming-Bird Step", "")
	for range 4 {
		l.under(ann, "weightless", true)
		l.pass(ann, bo)
		l.round(annFirst)
	}
	l.under(ann, "weightless", false)
	l.use("Humming-Bird Step", "")
	l.do(ann, melee.Attack, "1")
	l.under(ann, "weightless", false)
}

func TestLightWalkIsAThiefsOfThreeLevelsLess(t *testing.T) {
	for face, want := range map[string]string{"30": "without a sound", "31": "can be heard"} {
		l := adept(t, 6, "Light Walk", "Mystic Medicine")
		l.barred(technique("Mystic Medicine"), "It takes a turn")
		l.use("Light Walk", face)
		l.says(want)
	}
}

func TestSilverKnifeHandHurtsWhatNeedsSilverOrMagic(t *testing.T) {
	for _, nature := range []rules.Nature{rules.NeedsSilver, rules.NeedsMagic} {
		for name, hp := range map[string]int{"Silver Knife Hand": 36, "Iron Shirt": 40} {
			l := newLists(t).monk(6, name)
			l.sheet(bo).Arms.Natures = []rules.Nature{nature}
			l.round(annFirst)
			l.needs(attack, 6)
			l.do(ann, melee.Attack, "6 4")
			l.hp(bo, hp)
		}
	}
}

func TestTheHundredFistStrikeStunsItsMakerForTheNextRound(t *testing.T) {
	const name = "The Hundred Fist Strike"
	l := adept(t, 7, name)
	l.needs(technique(name), 6)
	l.use(name, "6 20")
	l.says("7d4")
	l.hp(bo, 20)
	l.needs(attack, 6)
	l.pass(bo)
	l.round(annFirst)
	l.needs(attack, 2)
	l.pass(bo)
	l.round(annFirst)
	l.turnOf(ann)

	l = newLists(t).monk(13, name)
	l.sheet(ann).Class = "fighter"
	l.round(annFirst)
	l.use(name, "2 30")
	l.says("4 for 2 attacks", "10d4")
	l.turnOf(bo)
}

func TestSnakeStyleBettersInitiativeByFourAndACByTwo(t *testing.T) {
	l := newLists(t).monk(6, "Snake Style")
	l.round("1 4")
	l.pass(ann)
	l.needs(attack, 8)
	l.needs(attackIf(melee.Circumstances{Rear: true}), 4)
	l.pass(bo)
	l.round("1 5")
	l.says("Round 2: both sides act at once.")
}

func TestHearTheBreathFindsWhatBreathes(t *testing.T) {
	const name = "Hear the Breath"
	dark := melee.Circumstances{Unseen: true}
	l := adept(t, 8, name)
	l.needs(attackIf(dark), 6)
	l.afflict(ann, "blind", 1)
	l.needs(attack, 6)
	l.afflict(ann, "deaf", 1)
	l.needs(attack, 10)

	l = newLists(t).monk(8, name)
	l.enter(1).Arms.Natures = []rules.Nature{rules.Breathless}
	arm(l.sheet(ann), "sling")
	l.round(annFirst)
	l.needs(melee.Order{Move: melee.Attack, Target: cy, Circumstances: dark}, 10)
	// Her hearing reaches 80 feet: a sling's 70, but not its 105.
	l.needs(attackIf(melee.Circumstances{Unseen: true, Range: 1}), 8)
	l.needs(attackIf(melee.Circumstances{Unseen: true, Range: 2}), 14)
}

func TestWingedStrikeIsAChargeForDoubleDamage(t *testing.T) {
	l := adept(t, 8, "Winged Strike")
	l.use("Winged Strike", "4 7")
	l.hp(bo, 26)
	l.under(ann, "charging", true)
}

func TestFortressMind(t *testing.T) {
	l := adept(t, 10, "Fortress Mind")
	for kind, condition := range map[melee.HazardKind]string{melee.Sleep: "asleep", melee.Fear: "afraid"} {
		l.play(l.ApplyHazard(melee.Hazard{Kind: kind, Who: ann}), "")
		l.under(ann, condition, false)
		l.play(l.ApplyHazard(melee.Hazard{Kind: kind, Who: bo}), "")
		l.under(bo, condition, true)
	}
	for face, want := range map[string]string{"30": "Ann keeps their mind shut.", "31": "Ann has their mind read."} {
		l.log = ""
		l.play(l.ApplyHazard(melee.Hazard{Kind: melee.MindReading, Who: ann}), face)
		l.says(want)
	}
}

func TestThrowGoesByTheFoesPace(t *testing.T) {
	l := adept(t, 12, "Throw")
	l.use("Throw", "6 11")
	l.says("Ann throws Bo 12 feet. Bo makes the save.")
	l.pass(bo)
	l.round(annFirst)
	l.order(ann, melee.Order{Move: melee.Technique, Item: "Throw", Circumstances: melee.Circumstances{Moving: true}}, "6 11")
	l.says("Ann throws Bo 24 feet.")
	l.pass(bo)
	l.round(boFirst)
	l.play(l.SetHabits(bo, melee.Habits{Mount: "light"}), "")
	l.do(bo, melee.Charge, "1")
	l.use("Throw", "7 10")
	l.says("Ann throws Bo 72 feet. Bo is prone.")
	l.hp(bo, 40)
	must.Equal(t, "Bo's mount", l.Fighter(bo).Mount, "")
}

func TestLevitationEndsWithDamageOrAnyOtherAct(t *testing.T) {
	aloft := func(hp int) *lists {
		l := newLists(t).monk(13, "Levitation")
		l.sheet(ann).HP = hp
		for _, height := range []int{0, 13, 26} {
			l.round(boFirst)
			l.pass(bo)
			l.use("Levitation", "")
			must.Equal(t, "the height", l.Fighter(ann).Height, height)
		}
		l.round(boFirst)
		return l
	}
	l := aloft(40)
	l.do(bo, melee.Attack, "6 2 10")
	l.hp(ann, 28)
	l.says("6d6")
	l.under(ann, "levitating", false)

	l = aloft(9)
	l.pass(bo)
	l.do(ann, melee.Attack, "10")
	l.says("Ann falls: Ann is down.")
}

func TestTheSidewaysStepLastsOneRound(t *testing.T) {
	l := adept(t, 14, "The Sideways Step")
	l.use("The Sideways Step", "")
	l.barred(attack, "different planes")
	l.pass(ann)
	l.barred(attack, "different planes")
	l.pass(bo)
	l.round(boFirst)
	l.needs(attack, 6)
}

func TestWeaponBreakerForcesASaveAgainstACrushingBlow(t *testing.T) {
	for _, c := range []struct {
		weapon, save, left string
		plus               int
	}{{"long sword", "6", "long sword", 0}, {"long sword", "5", "", 0}, {"long sword", "4", "long sword", 1}, {"spear", "13", "spear", 0}, {"spear", "12", "", 0}} {
		l := newLists(t).monk(16, "Weapon Breaker")
		arm(l.sheet(ann), "club")
		arm(l.sheet(bo), c.weapon)
		l.sheet(bo).Arms.Plus = c.plus
		l.round(annFirst)
		l.use("Weapon Breaker", "6 "+c.save)
		l.ApplyResults(l.Fighter(bo), l.sheet(bo))
		must.Equal(t, c.weapon+" on "+c.save, l.sheet(bo).Arms.Weapon, c.left)
	}
}

func TestMissileSnatchingCostsAnAttackAMissile(t *testing.T) {
	l := newLists(t).monk(16, "Missile Snatching")
	arm(l.sheet(bo), "long bow")
	l.round(boFirst)
	l.do(bo, melee.Attack, "6 yes")
	l.do(bo, melee.Attack, "6 4")
	l.says("Ann snatches Bo's missile from the air.")
	l.hp(ann, 36)
	l.barred(attack, "No attack is left")
}

func TestTouchOfDeath(t *testing.T) {
	for save, fate := range map[string]d20.Fate{"11": "", "10": d20.Dead} {
		l := adept(t, 17, "Touch of Death")
		l.needs(technique("Touch of Death"), 10)
		l.use("Touch of Death", "10 "+save)
		must.Equal(t, "Bo's fate", l.Fighter(bo).Fate, fate)
		must.Equal(t, "the toll", l.Toll(l.Fighter(bo)), map[string][]string{"11": {"Unhurt."}, "10": {"Dead."}}[save])
	}
}

func TestTranslocationAllowsOneAttackBeforeOrAfter(t *testing.T) {
	l := newLists(t).monk(19, "Translocation")
	l.sheet(ann).Class = "fighter"
	l.round(annFirst)
	l.use("Translocation", "")
	l.barred(technique("Translocation"), "Only once a round")
	l.do(ann, melee.Attack, "1")
	l.pass(bo)
	l.round(annFirst)
	l.do(ann, melee.Attack, "1")
	l.use("Translocation", "")
	l.turnOf(bo)
	l.says("20 feet")
}

func TestLingeringDeathComesWhenChosenThoughWoundsAreBound(t *testing.T) {
	l := newLists(t).monk(19, "Lingering Death")
	l.enter(1)
	l.round(annFirst)
	o := melee.Order{Move: melee.Technique, Item: "Lingering Death", Turns: 2}
	l.needs(o, 10)
	l.order(ann, o, "10 15")
	l.says("Bo will die in 2 turns.")
	l.play(l.Overrule(bo, d20.Ruling{HP: 0}, ""), "")
	l.order(cy, melee.Order{Move: melee.Aid, Item: "Bo"}, "")
	for l.Fighter(bo).Fate != d20.Dead && l.State.Round < 30 {
		l.round(annFirst)
		l.pass(ann, cy)
	}
	must.Equal(t, "the round of his death", l.State.Round, 20)
}

func TestWhoeverWithstandsLingeringDeathIsSafeUntilTheAdeptGainsALevel(t *testing.T) {
	const name = "Lingering Death"
	first := adept(t, 19, name)
	first.use(name, "10 16")
	for level, barred := range map[int]bool{19: true, 20: false} {
		l := newLists(t).monk(level, name)
		first.ApplyResults(first.Fighter(bo), l.sheet(bo))
		l.round(annFirst)
		must.Equal(t, "barred", l.choice(technique(name)).Bar != "", barred)
	}
}
