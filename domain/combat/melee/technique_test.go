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
	hands := lack{"both hands full", func(me, _ *roster.Character) {
		arm(me, "club")
		me.Shield = true
	}}
	techniques := map[string][]lack{
		"Iron Shirt": {armour}, "Leopard Blow": {hands}, "Mystic Medicine": nil, "Light Walk": {armour}, "Steel Shirt": {armour},
		"Silver Knife Hand":       {weapon},
		"The Hundred Fist Strike": {weapon, burden}, "Snake Style": {weapon, armour, burden}, "Winged Strike": {burden},
		"Fortress Mind": nil, "Blinding Strike": {hands},
		"Cobra Strike": {hands}, "Throw": {hands}, "Levitation": nil, "The Sideways Step": nil, "Missile Snatching": {hands},
		"Translocation": {burden}, "Lingering Death": {hands},
		"Grasshopper Step": {burden, {"heavier armour", func(me, _ *roster.Character) { me.Armour = "Scale mail" }}},
		"Bo Staff": {
			{"holds none", func(me, _ *roster.Character) { arm(me, "spear") }},
			{"not proficient", func(me, _ *roster.Character) { me.Arms.Weapon = "staff" }},
		},
		"Tiger Style":       {weapon, {"need Dexterity 6", func(me, _ *roster.Character) { me.Dex = 5 }}},
		"Humming-Bird Step": {armour, burden, {"Ann is bigger", func(me, _ *roster.Character) { me.Arms.Size = "L" }}},
		"Hear the Breath":   {{"wears a helm", func(me, _ *roster.Character) { me.Arms.Helm = true }}},
		"Quivering Palm":    {hands, {"Bo is in armour", func(_, foe *roster.Character) { foe.Armour = "Padded" }}},
		"Touch of Death": {
			hands, {"Bo is not humanoid", func(_, foe *roster.Character) { foe.Arms.Natures = []rules.Nature{rules.Inhuman} }},
		},
		"Weapon Breaker": {
			{"Ann holds none", func(_, _ *roster.Character) {}},
			{"Bo holds none", func(me, foe *roster.Character) {
				arm(me, "club")
				arm(foe, "")
			}},
		},
	}
	must.Equal(t, "the number of techniques", [2]int{len(techniques), len(standard().KungFu.Techniques)}, [2]int{26, 26})
	for name, lacks := range techniques {
		for _, lack := range lacks {
			m := newMelee(t).monk(9, name)
			lack.edit(m.sheet(ann), m.sheet(bo))
			m.round(annFirst)
			m.barred(technique(name), lack.rule)
		}
		if lacks == nil {
			m := newMelee(t).monk(9, name)
			for _, lack := range []lack{armour, burden, hands} {
				lack.edit(m.sheet(ann), nil)
			}
			m.round(annFirst)
			must.Equal(t, "the bar on "+name, m.Fighter(ann).MasteredTechniques(m.Rules)[0].Bar, "")
		}
	}
}

// adept has a monk with some techniques about to act first.
func adept(t *testing.T, level int, techniques ...string) *testMelee {
	t.Helper()
	m := newMelee(t).monk(level, techniques...)
	m.round(annFirst)
	return m
}

func TestTheShirtsTakeARoundAndBetterACByTwoAndOneForThreeLevels(t *testing.T) {
	pummel := melee.Order{Move: melee.Pummel}
	for name, armed := range map[string]int{"Iron Shirt": 6, "Steel Shirt": 10} {
		m := adept(t, 8, name, "Grasshopper Step")
		m.use(name, "")
		m.needs(pummel, 6)
		m.pass(bo)
		m.round(boFirst)
		m.needs(pummel, 10)
		m.needs(melee.Order{Move: melee.Grapple}, 10)
		m.needs(attack, armed)
		m.pass(bo)
		m.barred(technique(name), "Already in force")
		m.use("Grasshopper Step", "")
		m.under(ann, "steel-shirt", false)
		m.under(ann, "iron-shirt", name == "Iron Shirt")
		m.logged("a leap of 20 feet up or 80 forward")
	}
}

func TestASegmentOfSurpriseIsTooShortForSomeTechniques(t *testing.T) {
	m := newMelee(t).monk(9, "Iron Shirt", "The Hundred Fist Strike", "Tiger Style")
	m.Setup.Surprise = melee.SecondSurprised
	m.round("surprise=1")
	m.barred(technique("Iron Shirt"), "It takes a round")
	m.barred(technique("The Hundred Fist Strike"), "It takes a round")
	m.barred(technique("Tiger Style"), "only one attack")
}

func TestStrikesAndTheirSaves(t *testing.T) {
	// Ann is of level 9. Her blow does 3, and the die for rounds shows 2.
	for _, c := range []struct {
		name, condition, die string
		need, rounds         int
	}{
		{"Leopard Blow", "stunned", "1d6", 10, 2}, {"Blinding Strike", "blind", "1d6", 6, 2},
		{"Cobra Strike", "paralysed", "1d4", 6, 5}, {"Quivering Palm", "agony", "1d6", 6, 2},
	} {
		m := adept(t, 9, c.name)
		m.needs(technique(c.name), c.need)
		m.use(c.name, c.name+"=10, damage=3, save=11")
		m.under(bo, c.condition, false)
		m.logged(c.name + ": Ann hits Bo for 3. Bo makes the save.")

		// It spoils as many of Bo's turns as were rolled, whether or not he has acted.
		for initiative, last := range map[string]int{annFirst: c.rounds, boFirst: c.rounds + 1} {
			m = newMelee(t).monk(9, c.name)
			m.round(initiative)
			if initiative == boFirst {
				m.pass(bo)
			}
			m.use(c.name, c.name+"=10, damage=3, save=10, rounds=2")
			m.logged("rounds, " + c.die)
			for m.Fighter(bo).HasCondition(c.condition) {
				if m.Actor() == nil {
					m.round(annFirst)
				}
				m.pass(m.Actor().ID)
			}
			must.Equal(t, "the last round of "+c.name, m.State.Round, last)
		}
	}
}

func TestTigerStyleAndBoStaffAttackTwiceAsTwoWeapons(t *testing.T) {
	for name, weapon := range map[string]string{"Tiger Style": "", "Bo Staff": "staff"} {
		m := newMelee(t).monk(4, name, "Winged Strike")
		arm(m.sheet(ann), weapon)
		m.round(annFirst)
		m.needs(attack, 6)
		m.needs(technique(name), 8)
		m.use(name, "attack=8, damage=6")
		m.barred(technique("Winged Strike"), "allows no other technique")
		m.needs(attack, 10)
		m.do(ann, melee.Attack, "attack=10, damage=5")
		m.hp(bo, 29)
		m.turnOf(bo)
	}
}

func TestHummingBirdStepLastsARoundALevelOrUntilAnAttack(t *testing.T) {
	m := adept(t, 4, "Humming-Bird Step")
	m.use("Humming-Bird Step", "")
	for range 4 {
		m.under(ann, "weightless", true)
		m.pass(ann, bo)
		m.round(annFirst)
	}
	m.under(ann, "weightless", false)
	m.use("Humming-Bird Step", "")
	m.do(ann, melee.Attack, "attack=1")
	m.under(ann, "weightless", false)
}

func TestSilverKnifeHandHurtsWhatNeedsSilverOrMagic(t *testing.T) {
	for _, nature := range []rules.Nature{rules.NeedsSilver, rules.NeedsMagic} {
		for name, hp := range map[string]int{"Silver Knife Hand": 36, "Iron Shirt": 40} {
			m := newMelee(t).monk(6, name)
			m.sheet(bo).Arms.Natures = []rules.Nature{nature}
			m.round(annFirst)
			m.needs(attack, 6)
			m.do(ann, melee.Attack, "attack=6, damage=4")
			m.hp(bo, hp)
		}
	}
}

func TestSnakeStyleBettersInitiativeByFourAndACByTwo(t *testing.T) {
	m := newMelee(t).monk(6, "Snake Style")
	m.round("initiative=1 4")
	m.pass(ann)
	m.needs(attack, 8)
	m.needs(attackIf(melee.Circumstances{Rear: true}), 4)
	m.pass(bo)
	m.round("initiative=1 5")
	m.logged("Round 2: both sides act at once.")
}

func TestHearTheBreathFindsWhatBreathes(t *testing.T) {
	const name = "Hear the Breath"
	dark := melee.Circumstances{Unseen: true}
	m := adept(t, 8, name)
	m.needs(attackIf(dark), 6)
	m.inflict(ann, "blind", 1)
	m.needs(attack, 6)
	m.inflict(ann, "deaf", 1)
	m.needs(attack, 10)

	m = newMelee(t).monk(8, name)
	m.enter(1).Arms.Natures = []rules.Nature{rules.Breathless}
	arm(m.sheet(ann), "sling")
	m.round(annFirst)
	m.needs(melee.Order{Move: melee.Attack, Target: cy, Circumstances: dark}, 10)
	// Her hearing reaches 80 feet: a sling's 70, but not its 105.
	m.needs(attackIf(melee.Circumstances{Unseen: true, Range: 1}), 8)
	m.needs(attackIf(melee.Circumstances{Unseen: true, Range: 2}), 14)
}

func TestFortressMindStopsSleepAndFearAndMayStopMindReading(t *testing.T) {
	for kind, condition := range map[melee.HazardKind]string{melee.Sleep: "asleep", melee.Fear: "afraid"} {
		m := adept(t, 10, "Fortress Mind")
		m.play(m.ApplyHazard(melee.Hazard{Kind: kind, Who: ann}), "")
		m.under(ann, condition, false)
		m.play(m.ApplyHazard(melee.Hazard{Kind: kind, Who: bo}), "")
		m.under(bo, condition, true)
	}
	m := adept(t, 10, "Fortress Mind")
	for face, want := range map[string]string{"Mind=30": "Ann keeps their mind shut.", "Mind=31": "Ann has their mind read."} {
		m.log = ""
		m.play(m.ApplyHazard(melee.Hazard{Kind: melee.MindReading, Who: ann}), face)
		m.logged(want)
	}
}

func TestThrowGoesByTheFoesPace(t *testing.T) {
	m := adept(t, 12, "Throw")
	m.use("Throw", "Throw=6, save=11")
	m.logged("Ann throws Bo 12 feet. Bo makes the save.")
	m.pass(bo)
	m.round(annFirst)
	onTheMove := technique("Throw")
	onTheMove.Moving = true
	m.order(ann, onTheMove, "Throw=6, save=11")
	m.logged("Ann throws Bo 24 feet.")
	m.pass(bo)
	m.round(boFirst)
	m.play(m.SetHabits(bo, melee.Habits{Mount: "light"}), "")
	m.do(bo, melee.Charge, "charge=1")
	m.use("Throw", "Throw=7, save=10")
	m.logged("Ann throws Bo 72 feet. Bo is knocked down.")
	m.hp(bo, 40)
	must.Equal(t, "Bo's mount", m.Fighter(bo).Mount, "")
}

func TestLevitationEndsWithDamageOrAnyOtherAct(t *testing.T) {
	aloft := func(hp int) *testMelee {
		m := newMelee(t).monk(13, "Levitation")
		m.sheet(ann).HP = hp
		arm(m.sheet(bo), "sling")
		for _, height := range []int{0, 13, 26} {
			m.round(boFirst)
			m.pass(bo)
			m.use("Levitation", "")
			must.Equal(t, "the height", m.Fighter(ann).Height, height)
		}
		m.round(boFirst)
		return m
	}
	m := aloft(40)
	m.do(bo, melee.Attack, "attack=6, damage=1 10")
	m.hp(ann, 28)
	m.logged("6d6")
	m.under(ann, "levitating", false)

	m = aloft(9)
	m.pass(bo)
	m.order(ann, attackIf(melee.Circumstances{InReach: true}), "damage=10")
	m.logged("Ann falls, and is down.")
}

func TestMissileSnatchingCostsAnAttackAMissile(t *testing.T) {
	m := newMelee(t).monk(16, "Missile Snatching")
	arm(m.sheet(bo), "long bow")
	m.round(boFirst)
	m.do(bo, melee.Attack, "attack=6, snatch=yes")
	m.do(bo, melee.Attack, "attack=6, damage=4")
	m.logged("Ann snatches Bo's missile from the air.")
	m.hp(ann, 36)
	m.barred(attack, "No attack is left")
}

func TestTouchOfDeathKillsOnAFailedSave(t *testing.T) {
	for _, c := range []struct {
		answers, toll string
		fate          d20.Fate
	}{{"Touch=10, save=11", "Unhurt.", ""}, {"Touch=10, save=10", "Dead.", d20.Dead}} {
		m := adept(t, 17, "Touch of Death")
		m.needs(technique("Touch of Death"), 10)
		m.use("Touch of Death", c.answers)
		must.Equal(t, "Bo's fate", m.Fighter(bo).Fate, c.fate)
		must.Equal(t, "the toll", m.Losses(m.Fighter(bo)), []string{c.toll})
	}
}

func TestTranslocationAllowsOneAttackBeforeOrAfter(t *testing.T) {
	m := newMelee(t).monk(19, "Translocation")
	m.sheet(ann).Class = "fighter"
	m.round(annFirst)
	m.use("Translocation", "")
	m.barred(technique("Translocation"), "Only once a round")
	m.do(ann, melee.Attack, "attack=1")
	m.pass(bo)
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=1")
	m.use("Translocation", "")
	m.turnOf(bo)
	m.logged("20 feet")
}

func TestLingeringDeathComesWhenChosenThoughWoundsAreBound(t *testing.T) {
	m := newMelee(t).monk(19, "Lingering Death")
	m.enter(1)
	m.round(annFirst)
	o := melee.Order{Move: melee.Technique, Item: "Lingering Death", Turns: 2}
	m.needs(o, 10)
	m.order(ann, o, "Death=10, save=15")
	m.logged("Bo will die in 2 turns.")
	m.play(m.Overrule(bo, d20.Ruling{HP: 0}, ""), "")
	m.order(cy, melee.Order{Move: melee.Aid, Item: "Bo"}, "")
	for m.Fighter(bo).Fate != d20.Dead && m.State.Round < 30 {
		m.round(annFirst)
		m.pass(ann, cy)
	}
	must.Equal(t, "the round of his death", m.State.Round, 20)
}

func TestWhoeverWithstandsLingeringDeathIsSafeUntilTheAdeptGainsALevel(t *testing.T) {
	const name = "Lingering Death"
	first := adept(t, 19, name)
	first.use(name, "Death=10, save=16")
	for level, barred := range map[int]bool{19: true, 20: false} {
		m := newMelee(t).monk(level, name)
		first.Fighter(bo).ApplyResults(first.Rules.D20, m.sheet(bo))
		m.round(annFirst)
		must.Equal(t, "barred", m.choice(technique(name)).Bar != "", barred)
	}
}

func TestAttacksThatATechniqueGrantsGrantNoMore(t *testing.T) {
	const storm = "[[kung-fu.techniques]]\nname = 'Storm'\nchamber = 1\nuse = 'strike'\nsteps = [{ do = 'more-attacks', dice = '2' }]"
	m := newMelee(t).withHouseRules(storm).monk(5, "Storm")
	m.round(annFirst)
	for range 3 {
		m.turnOf(ann)
		m.use("Storm", "Storm=20")
	}
	m.turnOf(bo)
}

func TestTheSidewaysStepFollowsNoBlowAndNoSurpriseAndEscapesAHold(t *testing.T) {
	const step = "The Sideways Step"
	m := newMelee(t).monk(14, step)
	m.sheet(ann).Class = "fighter"
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=1")
	m.barred(technique(step), "It takes the whole round")

	m = newMelee(t).monk(14, step)
	m.Setup.Surprise = melee.SecondSurprised
	m.round("surprise=1")
	m.barred(technique(step), "It takes a round")

	m = newMelee(t).monk(14, step)
	m.sheet(ann).HP = 12
	m.round(boFirst)
	m.do(bo, melee.Grapple, "attack=6, wrestling dice=13")
	m.use(step, "")
	must.Equal(t, "Ann's holders", m.Fighter(ann).Holders, nil)
}
