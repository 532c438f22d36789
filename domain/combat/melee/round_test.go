package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestTheHigherDieActsFirstAndDexterityCountsOnlyWithAMissile(t *testing.T) {
	for weapon, first := range map[string]string{"long sword": "Bo", "short bow": "Ann"} {
		l := newLists(t)
		l.sheet(ann).Dex = 17
		arm(l.sheet(ann), weapon)
		l.round("3 4")
		l.says("Round 1: the initiative goes to " + first + ".")
	}
}

func TestBlowsOfOneSegmentAllLand(t *testing.T) {
	l := newLists(t)
	l.sheet(ann).HP, l.sheet(bo).HP = 5, 5
	l.round(atOnce)
	l.do(ann, melee.Attack, "6 8")
	l.do(bo, melee.Attack, "6 5")
	l.says("both sides act at once", "Ann hits Bo for 8: Bo is down.", "Nobody won")
	must.Equal(t, "the outcome", l.State.Outcome, melee.Draw)

	l = newLists(t)
	l.sheet(bo).HP = 5
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 5")
	must.Equal(t, "with the initiative", l.Verdict(), "Ann felled Bo in round 1.")
}

func TestSurpriseGivesOneAttackASegment(t *testing.T) {
	l := newLists(t)
	l.Setup.Surprise, l.sheet(ann).Level, l.sheet(bo).Dex = melee.EitherSurprised, 13, 15
	l.round("3 2")
	// THAC0 8 against AC 10, for the surprised have no Dexterity.
	l.needs(attack, -2)
	l.do(ann, melee.Attack, "1 3")
	l.do(ann, melee.Attack, "1 3 "+boFirst)
	l.hp(bo, 34)
	l.turnOf(bo)
	must.Equal(t, "the round", l.State.Round, 1)

	l = newLists(t)
	l.Setup.Surprise = melee.EitherSurprised
	l.round("2 1")
	l.do(bo, melee.Attack, "1 "+annFirst)
	l.turnOf(ann)

	l = newLists(t)
	l.Setup.Surprise, l.sheet(bo).Dex = melee.SecondSurprised, 17
	l.round("2 " + annFirst)
	l.says("Nobody is surprised.")
}

func TestSomeoneFelledBySurpriseIsNotSurprisedWhenRaised(t *testing.T) {
	l := newLists(t)
	l.enter(1)
	l.Setup.Surprise, l.sheet(bo).HP = melee.SecondSurprised, 3
	l.round("1")
	l.do(ann, melee.Attack, "6 3 "+annFirst)
	l.under(bo, "surprised", false)
}

func TestCircumstancesOfAnAttack(t *testing.T) {
	l := newLists(t)
	l.sheet(bo).Armour, l.sheet(bo).Shield, l.sheet(bo).Dex = "Chain mail", true, 16
	l.round(annFirst)
	for c, want := range map[melee.Circumstances]int{
		{}: 14, {Rear: true}: 9, {Unseen: true}: 18, {Fleeing: true}: 10, {Bonus: 3}: 11, {Range: 2}: 14, {Cover: 25}: 16, {Cover: 50}: 18, {Cover: 75}: 20, {Cover: 90}: 20,
	} {
		l.needs(attackIf(c), want)
	}
	l.afflict(bo, "stunned", 1)
	l.needs(attack, 7)
	l.afflict(bo, "prone", 0)
	l.needs(attack, 7)
}

func TestMissilesHaveRangeAndRate(t *testing.T) {
	l := newLists(t)
	arm(l.sheet(ann), "long bow")
	arm(l.sheet(bo), "heavy crossbow")
	l.round(annFirst)
	l.needs(attackIf(melee.Circumstances{Range: 2}), 10)
	l.barred(melee.Order{Move: melee.Charge}, "Not with a missile weapon")
	l.do(ann, melee.Attack, "6 2")
	l.do(ann, melee.Attack, "6 2")
	l.barred(attack, "It takes this round to load")
	l.pass(bo)
	l.round(boFirst)
	l.do(bo, melee.Attack, "2 3")
	l.hp(bo, 36)
	l.hp(ann, 36)
}

func TestAThrownSpearMustBePickedUp(t *testing.T) {
	l := newLists(t)
	arm(l.sheet(ann), "spear")
	l.round(annFirst)
	l.do(ann, melee.Hurl, "6 5")
	l.pass(bo)
	l.round(annFirst)
	must.Equal(t, "her attack", l.choice(attack).Label, "Pummel")
	l.order(ann, melee.Order{Move: melee.Wield, Item: "spear"}, "")
	l.turnOf(bo)
	l.says("Ann hits Bo for 5.", "Ann picks up the spear.")
}

// strokes counts the attacks that Ann makes in each of some rounds, missing with all.
func (l *lists) strokes(rounds int) (counts []int) {
	l.t.Helper()
	for range rounds {
		l.round(annFirst)
		n := 0
		for ; l.Actor().ID == ann; n++ {
			l.order(ann, attackIf(melee.Circumstances{Bonus: -30}), "1")
		}
		for counts = append(counts, n); l.Actor() != nil; {
			l.pass(l.Actor().ID)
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
		l := newLists(t)
		l.entered[0].Sheet = c.sheet
		must.Equal(t, c.sheet.Calling(l.set.Characters), l.strokes(4), c.want)
	}
}

func TestTheOffHandStrikesLastAtItsOwnPenalty(t *testing.T) {
	l := newLists(t)
	withDagger(l.sheet(ann), 10).Level = 7
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 8")
	must.Equal(t, "the second attack", l.choice(attack).Label, "Attack with the dagger, off hand")
	l.needs(attack, 8)
	l.do(ann, melee.Attack, "8 4")
	l.hp(bo, 28)
}

func TestAFighterHasAnAttackALevelAgainstThePuny(t *testing.T) {
	for class, want := range map[string]int{"fighter": 5, "cleric": 1} {
		l := newLists(t)
		l.sheet(ann).Class, l.sheet(bo).Level = class, 0
		must.Equal(t, class, l.strokes(1), []int{want})
	}
	l := newLists(t)
	l.enter(1)
	l.sheet(bo).Kind, l.sheet(bo).HitDice = roster.Monster, dice.HitDice{Dice: 1, Plus: -1}
	l.round(annFirst)
	l.do(ann, melee.Attack, "1")
	l.barred(melee.Order{Move: melee.Attack, Target: cy}, "No attack is left")
	l.pass(ann, bo, cy)
	l.round(annFirst)
	l.order(ann, melee.Order{Move: melee.Attack, Target: cy}, "1")
	l.turnOf(bo)
}

func TestACreatureMakesEachOfItsOwnAttacks(t *testing.T) {
	l := newLists(t)
	c := l.sheet(ann)
	c.Kind, c.HitDice, c.Arms = roster.Monster, dice.HitDice{Dice: 4}, roster.Arms{Natural: []dice.Expr{dice.D(3), {Count: 2, Sides: 6}}}
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 3")
	l.do(ann, melee.Attack, "6 12")
	l.hp(bo, 25)
	l.turnOf(bo)
}

func TestSomeFoesNeedSilverOrMagic(t *testing.T) {
	for _, c := range []struct {
		nature   rules.Nature
		silver   bool
		plus, hp int
	}{{rules.NeedsSilver, false, 0, 40}, {rules.NeedsSilver, true, 0, 36}, {rules.NeedsMagic, true, 0, 40}, {rules.NeedsMagic, false, 1, 35}} {
		l := newLists(t)
		l.sheet(ann).Arms.Silver, l.sheet(ann).Arms.Plus, l.sheet(bo).Arms.Natures = c.silver, c.plus, []rules.Nature{c.nature}
		l.round(annFirst)
		l.do(ann, melee.Attack, "6 4")
		l.hp(bo, c.hp)
	}
}

// felled has Ann bring Bo to -7 hit points, with Cy beside him.
func felled(t *testing.T) *lists {
	t.Helper()
	l := newLists(t)
	l.enter(1)
	l.sheet(bo).HP = 1
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 8")
	return l
}

func TestTheFallenBleedUntilAidedAndDieAtMinusTen(t *testing.T) {
	l := felled(t)
	l.pass(cy)
	for range 2 {
		must.Equal(t, "Bo", l.States(l.Fighter(bo)), []string{"Senseless", "Bleeding"})
		l.round(annFirst)
		l.pass(ann, cy)
	}
	l.hp(bo, -10)
	l.says("Bo dies.")

	l = felled(t)
	l.order(cy, melee.Order{Move: melee.Aid, Item: "Bo"}, "")
	l.hp(bo, -7)
	must.Equal(t, "the toll", l.Toll(l.Fighter(bo)), []string{"Took 8 damage, leaving -7/40 hp.", "Once healed, lies in a coma for 1d6 turns and must rest a week.", "Scarred."})
	l.round(annFirst)
	l.order(ann, melee.Order{Move: melee.Attack, Target: bo}, "2 1")
	l.says("Ann hits Bo for 1: Bo is killed.")
}

func TestTheBeatenDieUnlessTheyArePCsOrSpared(t *testing.T) {
	for _, c := range []struct {
		kind   roster.Kind
		spared bool
		want   roster.Status
	}{{roster.PC, false, roster.Active}, {roster.NPC, false, roster.Dead}, {roster.NPC, true, roster.Active}} {
		l := newLists(t)
		l.sheet(bo).HP, l.sheet(bo).Kind = 1, c.kind
		l.round(annFirst)
		l.do(ann, melee.Attack, "6 3")
		if c.spared {
			must.Succeed(t, l.Spare(bo, true))
		}
		must.Succeed(t, l.Close())
		l.ApplyResults(l.Fighter(bo), l.sheet(bo))
		must.Equal(t, "Bo's status", l.sheet(bo).Status, c.want)
		refused(t, l.Close(), "have been applied")
	}
}

func TestTheGMCanEndRaiseAndReinforce(t *testing.T) {
	l := newLists(t)
	l.round(annFirst)
	l.play(l.Quit(bo, d20.Yielded), "")
	must.Equal(t, "the verdict", l.Verdict(), "Ann made Bo yield in round 1.")
	l.play(l.Overrule(bo, d20.Ruling{HP: 40, Rise: true}, "A trick."), "")
	late := newSheet("thief", 2, "club")
	late.ID, late.Name = cy, "Cy"
	l.play(l.Join(melee.Candidate{Sheet: late}, 1, l.set), "")
	refused(t, l.Clone().Join(l.roll(ann), 1, l.set), "twice")
	l.round(boFirst)
	l.do(bo, melee.Wait, "")
	l.pass(cy, ann)
	l.barred(melee.Order{Move: melee.Wait}, "Everyone else has acted")
	l.play(l.Part(""), "")
	must.Equal(t, "the verdict", l.Verdict(), "Nobody won: Ann fought Bo and Cy until round 2.")
}

func TestBadOrdersNameTheirCause(t *testing.T) {
	l := newLists(t)
	_, err := l.Command(attack)
	refused(t, err, "has not begun")
	l.round(annFirst)
	for cause, o := range map[string]melee.Order{
		"no such action as dance": {Move: "dance"}, "no such action as technique Throw": technique("Throw"), "must be a foe of Ann": {Move: melee.Attack, Target: ann},
		"range": attackIf(melee.Circumstances{Range: 3}), "a boulder needs a weight": {Move: melee.Boulder},
	} {
		_, err := l.Command(o)
		refused(t, err, cause)
	}
	l.do(ann, melee.Attack, "5")
}

func TestPerils(t *testing.T) {
	for _, c := range []struct {
		peril         melee.Hazard
		answers, says string
		hp            int
	}{
		{melee.Hazard{Kind: melee.Damage, Dice: dice.Expr{Plus: 50}}, "", "Bo takes 50 damage, and is killed.", -10},
		{melee.Hazard{Kind: melee.SavingThrow, Save: 4, Dice: dice.Expr{Count: 3, Sides: 6}}, "14 11", "Bo makes the save and takes 5 damage.", 35},
		{melee.Hazard{Kind: melee.SavingThrow, Save: 4, Dice: dice.Expr{Count: 3, Sides: 6}}, "13 11", "Bo fails the save", 29},
		{melee.Hazard{Kind: melee.SavingThrow, Figure: 20}, "1", "Bo fails the save.", 40},
		{melee.Hazard{Kind: melee.ItemSave, Material: "glass", Against: "fall", Figure: 2}, "11", "Bo keeps the item.", 40},
		{melee.Hazard{Kind: melee.ItemSave, Material: "glass", Against: "fall", Figure: 2}, "10", "Bo loses the item.", 40},
		{melee.Hazard{Kind: melee.Fall, Figure: 20}, "9", "3d6", 31},
		{melee.Hazard{Kind: melee.CrossOil}, "6", "from burning oil", 34},
		{melee.Hazard{Kind: melee.LeapOil}, "13", "Bo leaps the oil.", 40},
		{melee.Hazard{Kind: melee.LeapOil}, "12", "their clothes catch fire", 40},
		{melee.Hazard{Kind: melee.Sleep}, "", "Bo is asleep.", 40},
	} {
		l := newLists(t)
		l.round(annFirst)
		c.peril.Who = bo
		l.play(l.ApplyHazard(c.peril), c.answers)
		l.says(c.says)
		l.hp(bo, c.hp)
	}
}

func TestHealingStopsTheBleedingAndLeavesAComa(t *testing.T) {
	heal := func(l *lists, hp int, answers string) {
		l.play(l.ApplyHazard(melee.Hazard{Kind: melee.Healing, Who: bo, Dice: dice.Expr{Plus: hp}}), answers)
	}
	l := felled(t)
	heal(l, 2, "")
	must.Equal(t, "Bo at -5", l.States(l.Fighter(bo)), []string{"Senseless"})
	heal(l, 8, "3")
	heal(l, 99, "")
	l.hp(bo, 40)
	must.Equal(t, "Bo healed", l.States(l.Fighter(bo)), []string{"Senseless", "In a coma (+4 to be hit, 31 rounds left)"})

	l = newLists(t)
	l.enter(1)
	l.sheet(bo).HP = 6
	l.round(annFirst)
	l.order(ann, attackIf(melee.Circumstances{Subdue: true}), "6 8")
	heal(l, 3, "")
	l.says("Bo is healed of 3, and comes round.")
}
