package melee_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestTheHigherDieActsFirstAndDexterityCountsOnlyWithAMissile(t *testing.T) {
	for weapon, first := range map[string]string{"long sword": "Bo", "short bow": "Ann"} {
		m := newMelee(t)
		m.sheet(ann).Dex = 17
		arm(m.sheet(ann), weapon)
		m.round("initiative=3 4")
		m.logged("Round 1: the initiative goes to " + first + ".")
	}
}

func TestBlowsOfOneSegmentAllLand(t *testing.T) {
	m := newMelee(t)
	m.sheet(ann).HP, m.sheet(bo).HP = 5, 5
	m.round(atOnce)
	m.do(ann, melee.Attack, "attack=6, damage=8")
	m.do(bo, melee.Attack, "attack=6, damage=5")
	m.logged("both sides act at once", "Ann hits Bo for 8: Bo is down.", "Nobody won")
	must.Equal(t, "the outcome", m.State.Outcome, melee.Draw)

	m = newMelee(t)
	m.sheet(bo).HP = 5
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=5")
	must.Equal(t, "with the initiative", m.Verdict(), "Ann felled Bo in round 1.")
}

func TestSurpriseGivesOneAttackASegment(t *testing.T) {
	m := newMelee(t)
	m.Setup.Surprise = melee.EitherSurprised
	m.sheet(ann).Level = 13
	m.sheet(bo).Dex = 15
	m.round("surprise=3 2")
	// THAC0 8 against AC 10, for the surprised have no Dexterity.
	m.needs(attack, -2)
	m.do(ann, melee.Attack, "attack=1, damage=3")
	m.do(ann, melee.Attack, "attack=1, damage=3, "+boFirst)
	m.hp(bo, 34)
	m.turnOf(bo)
	must.Equal(t, "the round", m.State.Round, 1)

	m = newMelee(t)
	m.Setup.Surprise = melee.EitherSurprised
	m.round("surprise=2 1")
	m.do(bo, melee.Attack, "attack=1, "+annFirst)
	m.turnOf(ann)

	m = newMelee(t)
	m.Setup.Surprise = melee.SecondSurprised
	m.sheet(bo).Dex = 17
	m.round("surprise=2, " + annFirst)
	m.logged("Nobody is surprised.")
}

func TestSomeoneFelledBySurpriseIsNotSurprisedWhenRaised(t *testing.T) {
	m := newMelee(t)
	m.enter(1)
	m.Setup.Surprise = melee.SecondSurprised
	m.sheet(bo).HP = 3
	m.round("surprise=1")
	m.do(ann, melee.Attack, "attack=6, damage=3, "+annFirst)
	m.under(bo, "surprised", false)
}

func TestEachCircumstanceOfAnAttackChangesWhatItNeeds(t *testing.T) {
	m := newMelee(t)
	m.sheet(bo).Armour = "Chain mail"
	m.sheet(bo).Shield = true
	m.sheet(bo).Dex = 16
	m.round(annFirst)
	for c, want := range map[melee.Circumstances]int{
		{}: 14, {Rear: true}: 9, {Unseen: true}: 18, {Fleeing: true}: 10, {Bonus: 3}: 11, {Range: 2}: 14, {Cover: 25}: 16,
		{Cover: 50}: 18, {Cover: 75}: 20, {Cover: 90}: 20,
	} {
		m.needs(attackIf(c), want)
	}
	m.inflict(bo, "stunned", 1)
	m.needs(attack, 7)
	m.inflict(bo, "prone", 0)
	m.needs(attack, 7)
}

func TestMissilesHaveRangeAndRate(t *testing.T) {
	m := newMelee(t)
	arm(m.sheet(ann), "long bow")
	arm(m.sheet(bo), "heavy crossbow")
	m.round(annFirst)
	m.needs(attackIf(melee.Circumstances{Range: 2}), 10)
	m.barred(melee.Order{Move: melee.Charge}, "Not with a missile weapon")
	m.do(ann, melee.Attack, "attack=6, damage=2")
	m.do(ann, melee.Attack, "attack=6, damage=2")
	m.do(bo, melee.Attack, "attack=2, damage=3")
	m.hp(bo, 36)
	m.hp(ann, 36)
}

func TestAThrownSpearMustBePickedUp(t *testing.T) {
	m := newMelee(t)
	arm(m.sheet(ann), "spear")
	m.round(annFirst)
	m.do(ann, melee.Hurl, "attack=6, damage=5")
	m.pass(bo)
	m.round(annFirst)
	must.Equal(t, "her attack", m.choice(attack).Label, "Pummel")
	m.order(ann, melee.Order{Move: melee.Wield, Item: "spear"}, "")
	m.turnOf(bo)
	m.logged("Ann hits Bo for 5.", "Ann picks up the spear.")
}

// strokes counts the attacks that Ann makes in each of some rounds, missing with all.
func (m *testMelee) strokes(rounds int) (counts []int) {
	m.t.Helper()
	for range rounds {
		m.round(annFirst)
		n := 0
		for ; m.Actor().ID == ann; n++ {
			m.order(ann, attackIf(melee.Circumstances{Bonus: -30}), "attack=1")
		}
		counts = append(counts, n)
		for m.Actor() != nil {
			m.pass(m.Actor().ID)
		}
	}
	return counts
}

func TestFractionalAttacksFallOnTheLaterRounds(t *testing.T) {
	for _, c := range []struct {
		sheet *roster.Character
		want  []int
	}{
		{specialist("fighter", 3, "long sword", 1), []int{1, 1, 1, 2}},
		{newSheet("fighter", 7, "long sword"), []int{1, 2, 1, 2}},
		{withDagger(newSheet("fighter", 1, "long sword"), 10), []int{1, 2, 1, 2}},
		{withDagger(newSheet("fighter", 13, "long sword"), 10), []int{2, 3, 2, 3}},
	} {
		m := newMelee(t)
		m.entered[0].Sheet = c.sheet
		must.Equal(t, c.sheet.ClassAndLevel(m.set.Characters), m.strokes(4), c.want)
	}
}

func TestTheOffHandStrikesLastAtItsOwnPenalty(t *testing.T) {
	m := newMelee(t)
	withDagger(m.sheet(ann), 10).Level = 7
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=8")
	must.Equal(t, "the second attack", m.choice(attack).Label, "Attack with the dagger, off hand")
	m.needs(attack, 8)
	m.do(ann, melee.Attack, "attack=8, damage=4")
	m.hp(bo, 28)
}

func TestAFighterHasAnAttackALevelAgainstThePuny(t *testing.T) {
	for class, want := range map[string]int{"fighter": 5, "cleric": 1} {
		m := newMelee(t)
		m.sheet(ann).Class, m.sheet(bo).Level = class, 0
		must.Equal(t, class, m.strokes(1), []int{want})
	}
	m := newMelee(t)
	m.enter(1)
	m.sheet(bo).Kind, m.sheet(bo).HitDice = roster.Monster, dice.HitDice{Dice: 1, Plus: -1}
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=1")
	m.barred(melee.Order{Move: melee.Attack, Target: cy}, "No attack is left")
	m.pass(ann, bo, cy)
	m.round(annFirst)
	m.order(ann, melee.Order{Move: melee.Attack, Target: cy}, "attack=1")
	m.turnOf(bo)
}

func TestACreatureMakesEachOfItsOwnAttacks(t *testing.T) {
	m := newMelee(t)
	c := m.sheet(ann)
	c.Kind = roster.Monster
	c.HitDice = dice.HitDice{Dice: 4}
	c.Arms = roster.Arms{Natural: []dice.Expr{dice.D(3), {Count: 2, Sides: 6}}}
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=3")
	m.do(ann, melee.Attack, "attack=6, damage=12")
	m.hp(bo, 25)
	m.turnOf(bo)
}

func TestAnAttackWithNoDiceDoesNoDamage(t *testing.T) {
	m := newMelee(t)
	c := m.sheet(ann)
	c.Kind = roster.Monster
	c.HitDice = dice.HitDice{Dice: 4}
	c.Arms = roster.Arms{Natural: []dice.Expr{{}}}
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=20")
	m.hp(bo, 40)
	m.turnOf(bo)
}

func TestSomeFoesNeedSilverOrMagic(t *testing.T) {
	for _, c := range []struct {
		nature   rules.Nature
		silver   bool
		plus, hp int
	}{
		{rules.NeedsSilver, false, 0, 40}, {rules.NeedsSilver, true, 0, 36}, {rules.NeedsMagic, true, 0, 40},
		{rules.NeedsMagic, false, 1, 35},
	} {
		m := newMelee(t)
		m.sheet(ann).Arms.Silver = c.silver
		m.sheet(ann).Arms.Plus = c.plus
		m.sheet(bo).Arms.Natures = []rules.Nature{c.nature}
		m.round(annFirst)
		m.do(ann, melee.Attack, "attack=6, damage=4")
		m.hp(bo, c.hp)
	}
}

// felled has Ann bring Bo to -7 hit points, with Cy beside him.
func felled(t *testing.T) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(1)
	m.sheet(bo).HP = 1
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=8")
	return m
}

func TestTheFallenBleedUntilAidedAndDieAtMinusTen(t *testing.T) {
	m := felled(t)
	m.pass(cy)
	for range 2 {
		must.Equal(t, "Bo", m.States(m.Fighter(bo)), []string{"Senseless", "Bleeding"})
		m.round(annFirst)
		m.pass(ann, cy)
	}
	m.hp(bo, -10)
	m.logged("Bo dies.")

	m = felled(t)
	m.order(cy, melee.Order{Move: melee.Aid, Item: "Bo"}, "")
	m.hp(bo, -7)
	must.Equal(t, "the toll", m.Losses(m.Fighter(bo)), []string{
		"Took 8 damage, leaving -7/40 hp.", "Once healed, lies in a coma for 1d6 turns and must rest a week.", "Scarred.",
	})
	m.round(annFirst)
	m.order(ann, melee.Order{Move: melee.Attack, Target: bo}, "attack=2, damage=1")
	m.logged("Ann hits Bo for 1: Bo is killed.")
}

func TestTheBeatenDieUnlessTheyArePCsOrSpared(t *testing.T) {
	for _, c := range []struct {
		kind   roster.Kind
		spared bool
		want   roster.Status
	}{{roster.PC, false, roster.Active}, {roster.NPC, false, roster.Dead}, {roster.NPC, true, roster.Active}} {
		m := newMelee(t)
		m.sheet(bo).HP = 1
		m.sheet(bo).Kind = c.kind
		m.round(annFirst)
		m.do(ann, melee.Attack, "attack=6, damage=3")
		if c.spared {
			must.Succeed(t, m.SpareDying(bo, true))
		}
		must.Succeed(t, m.Close())
		m.Fighter(bo).ApplyResults(m.Rules.D20, m.sheet(bo))
		must.Equal(t, "Bo's status", m.sheet(bo).Status, c.want)
		must.Fail(t, m.Close(), combat.ErrWrongStage)
	}
}

func TestTheGMCanEndRaiseAndReinforce(t *testing.T) {
	m := newMelee(t)
	m.round(annFirst)
	m.play(m.Quit(bo, d20.Yielded), "")
	must.Equal(t, "the verdict", m.Verdict(), "Ann made Bo yield in round 1.")
	m.play(m.Overrule(bo, d20.Ruling{HP: 40, Rise: true}, "A trick."), "")
	late := newSheet("thief", 2, "club")
	late.ID, late.Name = cy, "Cy"
	m.play(m.Join(d20.Candidate{Sheet: late}, 1, m.set), "")
	d20test.Refused(t, m.Clone().Join(m.find(ann), 1, m.set), "twice")
	m.round(boFirst)
	m.do(bo, melee.Wait, "")
	m.pass(cy, ann)
	m.barred(melee.Order{Move: melee.Wait}, "Everyone else has acted")
	m.play(m.Part(""), "")
	must.Equal(t, "the verdict", m.Verdict(), "Nobody won: Ann fought Bo and Cy until round 2.")
}

func TestBadOrdersNameTheirCause(t *testing.T) {
	m := newMelee(t)
	_, err := m.GiveOrder(attack)
	must.Fail(t, err, combat.ErrWrongStage)
	m.round(annFirst)
	for cause, o := range map[string]melee.Order{
		"no such action as dance": {Move: "dance"}, "no such action as technique Throw": technique("Throw"),
		"must be a foe of Ann": {Move: melee.Attack, Target: ann},
		"range":                attackIf(melee.Circumstances{Range: 3}), "a boulder needs a weight": {Move: melee.Boulder},
	} {
		_, err := m.GiveOrder(o)
		must.Tell(t, err, cause)
	}
	m.do(ann, melee.Attack, "attack=5")
}

func TestEachHazardDoesItsHarmUnlessSavedAgainst(t *testing.T) {
	spell := melee.Hazard{Kind: melee.SavingThrow, Save: 4, Dice: dice.Expr{Count: 3, Sides: 6}}
	flask := melee.Hazard{Kind: melee.ItemSave, Material: "glass", Against: "fall", Figure: 2}
	for _, c := range []struct {
		hazard        melee.Hazard
		answers, says string
		hp            int
	}{
		{melee.Hazard{Kind: melee.Damage, Dice: dice.Expr{Plus: 50}}, "", "Bo takes 50 damage, and is killed.", -10},
		{spell, "saving throw=14, damage=11", "Bo makes the save and takes 5 damage.", 35},
		{spell, "saving throw=13, damage=11", "Bo fails the save", 29},
		{melee.Hazard{Kind: melee.SavingThrow, Figure: 20}, "saving throw=1", "Bo fails the save.", 40},
		{flask, "item=11", "Bo keeps the item.", 40},
		{flask, "item=10", "Bo loses the item.", 40},
		{melee.Hazard{Kind: melee.Fall, Figure: 20}, "damage=9", "3d6", 31},
		{melee.Hazard{Kind: melee.CrossOil}, "damage=6", "from burning oil", 34},
		{melee.Hazard{Kind: melee.LeapOil}, "clothing=13", "Bo leaps the oil.", 40},
		{melee.Hazard{Kind: melee.LeapOil}, "clothing=12", "their clothes catch fire", 40},
		{melee.Hazard{Kind: melee.Sleep}, "", "Bo is asleep.", 40},
	} {
		m := newMelee(t)
		m.round(annFirst)
		c.hazard.Who = bo
		m.play(m.ApplyHazard(c.hazard), c.answers)
		m.logged(c.says)
		m.hp(bo, c.hp)
	}
}

func TestHealingStopsTheBleedingAndLeavesAComa(t *testing.T) {
	heal := func(m *testMelee, hp int, answers string) {
		m.play(m.ApplyHazard(melee.Hazard{Kind: melee.Healing, Who: bo, Dice: dice.Expr{Plus: hp}}), answers)
	}
	m := felled(t)
	heal(m, 2, "")
	must.Equal(t, "Bo at -5", m.States(m.Fighter(bo)), []string{"Senseless"})
	heal(m, 8, "coma=3")
	heal(m, 99, "")
	m.hp(bo, 40)
	must.Equal(t, "Bo healed", m.States(m.Fighter(bo)), []string{"Senseless", "In a coma (+4 to be hit, 31 rounds left)"})

	m = newMelee(t)
	m.enter(1)
	m.sheet(bo).HP = 6
	m.round(annFirst)
	m.order(ann, attackIf(melee.Circumstances{Subdue: true}), "attack=6, damage=8")
	heal(m, 3, "")
	m.logged("Bo is healed of 3, and comes round.")
}
