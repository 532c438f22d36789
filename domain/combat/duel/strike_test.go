package duel_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func (p *piste) typed(s duel.Side, thac0, ac int) *piste {
	p.sheet(s).TypedTHAC0, p.sheet(s).TypedAC = &thac0, &ac
	return p
}

func TestABlockGoesToTheLowerRollThatHits(t *testing.T) {
	for faces, want := range map[[2]int]string{{12, 15}: "37 hp", {12, 9}: "37 hp", {12, 10}: "40 hp", {12, 12}: "40 hp"} {
		p := newPiste(t).typed(ann, 9, 5).typed(bo, 14, 1).plot(plain, defending("block")).reply(1, 9, faces[0], faces[1])
		if p.Pending != nil {
			p.answer(3)
		}
		p.is(bo, want).needed(annAttacks, "8 or over").needed("Bo: block with the rapier", "10 or over")
	}
}

func TestADefenceCostsOneAttackAndMeetsOneBlow(t *testing.T) {
	p := newPiste(t).twoBlades(ann).twoBlades(bo)
	p.round(plain, defending("block"), 15, 12, 1, 11, 2).is(bo, "38 hp").needed("Bo: block with the dagger", "12 or over")
}

func TestShieldBlockAndShieldPunch(t *testing.T) {
	shielded := func(size string) *piste {
		p := newPiste(t)
		p.sheet(bo).Shield, p.sheet(bo).Arms.ShieldSize = true, size
		return p
	}
	shielded("M").round(plain, defending("shield-block"), 15, 12).needed(annAttacks, "12 or over").told("Bo blocks")
	shielded("L").round(plain, attacking("Stand Fast", "shield-punch"), 1, 11, 6).needed(annAttacks, "11 or over").needed("Bo: initiative", "+8").is(ann, "34 hp")

	// As an extra attack it is at -4, the sword is at -2, and the sword sets the initiative.
	p := shielded("L").begin().declare(bo, duel.Declaration{ExtraPunch: true})
	p.round(plain, attacking("Stand Fast", "shield-punch"), 1, 1, 15, 6).needed("Bo: initiative", "+4").is(ann, "34 hp")
	p.needed("Bo: attack with the rapier", "13 or over").needed("Bo: attack with the large shield", "15 or over")
}

func TestAParryGoesByLevelAndNeedsItsWits(t *testing.T) {
	newPiste(t).round(plain, defending("parry"), 1).needed(annAttacks, "14 or over")
	p := newPiste(t)
	p.sheet(bo).Class = "thief"
	p.round(plain, defending("parry"), 1).needed(annAttacks, "13 or over")
	newPiste(t).inflict(bo, "stunned", 0).round(plain, defending("parry"), 1).needed(annAttacks, "11 or over")
}

func TestADisarmIsEasierWithTwoHands(t *testing.T) {
	disarm := attacking("Stand Fast", "disarm")
	newPiste(t).typed(ann, 13, 5).typed(bo, 17, 5).round(disarm, plain, 12, 15, 1).is(bo, "40 hp").needed("Bo: keeping the rapier", "13 or over")
	newPiste(t).arm(ann, "two-handed axe", "").typed(ann, 13, 5).typed(bo, 17, 5).round(disarm, plain, 12, 15, 7, "first").told("7 feet away").told("Bo picks up the rapier")
}

func TestADefensiveDisarmTakesTheWeaponThatStrikes(t *testing.T) {
	newPiste(t).round(plain, defending("counter-disarm"), 16, 17, 1).is(ann, "40 hp, rapier dropped")
	p := newPiste(t).twoBlades(ann).inflict(ann, "reeling", 0)
	p.round(plain, defending("counter-disarm"), 16, 17, 1).is(ann, "40 hp, dagger dropped").advantage(ann, firstInitiative)
}

func TestATrapIsFoughtOnceAndThenTwiceARound(t *testing.T) {
	p := newPiste(t).round(attacking("Stand Fast", "trap"), plain, 16, 1, 3, 4).is(ann, "40 hp, rapier trapping").is(bo, "40 hp, rapier trapped")
	p.fence("second", 3, 4, 5, 4).is(ann, "40 hp").is(bo, "40 hp")
}

func TestATrappedWeaponCannotBlock(t *testing.T) {
	p := newPiste(t).twoBlades(ann).round(defending("counter-trap"), plain, 1, 16, 1, 3, 4).is(ann, "40 hp, dagger trapping")
	p.round(plain, defending("block"), 15, 2, 5, 4).is(bo, "38 hp")
}

func TestASapIsAQuarterRealAndMayKnockOut(t *testing.T) {
	sap := attacking("Jump", "sap")
	newPiste(t).round(sap, plain, 15, 5, 25, 12).needed("Ann: sap", "15 or over").needed("Ann: knockout", "25 or under").is(bo, "38 hp, senseless")
	p := newPiste(t).arm(ann, "katana", "")
	p.sheet(bo).Arms.Helm = true
	p.round(sap, plain, 19, 10, 41, 1).needed("Ann: sap", "19 or over").needed("Ann: knockout", "40 or under").is(bo, "37 hp")
	p.Fighter(bo).Size = "L"
	refused(t, p.SetPlot(ann, sap), "too large to sap")
}

func TestATripIsATrialOfStrength(t *testing.T) {
	staff, trip := func() *piste { return newPiste(t).arm(ann, "quarterstaff", "") }, attacking("Duck", "trip")
	staff().round(trip, plain, 11, 5, 1, 1).needed("Ann: trial of strength", "high, but 4 or under").told("stays on their feet")
	staff().round(trip, plain, 11, 3, 3).is(ann, "40 hp, prone").told("Bo spends an attack getting up")
	p := staff()
	p.sheet(bo).Arms.Size, p.sheet(bo).Dex = "S", 13
	p.round(trip, attacking("Press", ""), 9, 14, 13).needed("Ann: trial of strength", "high, but 14 or under").told("Ann throws Bo down")
}

func TestCriticalsNeedAnEighteenAndAMarginOfFive(t *testing.T) {
	for _, c := range []struct {
		ac, face int
		want     string
	}{{5, 19, "33 hp"}, {5, 17, "36 hp"}, {-3, 20, "36 hp"}, {-2, 20, "33 hp"}} {
		p := newPiste(t).typed(ann, 13, 5).typed(bo, 16, c.ac)
		p.sheet(ann).Str = 16
		p.fence(c.face, 3, 1).is(bo, c.want)
	}
}

func TestAKnockdownDieThatReachesTheSizeCallsForASave(t *testing.T) {
	heavy := func() *piste {
		p := newPiste(t).arm(bo, "long sword", "")
		p.Setup.NoKnockdowns = false
		return p
	}
	heavy().fence(1, 11, 3, 6).is(ann, "37 hp")
	heavy().fence(1, 11, 3, 7, 11).is(ann, "37 hp")
	heavy().fence(1, 11, 3, 7, 10).is(ann, "37 hp, prone").fence(1).needed("Bo: attack with the long sword", "7 or over").is(ann, "37 hp")
}

func TestTwoWeaponsAndHeat(t *testing.T) {
	newPiste(t).arm(ann, "rapier", "dagger").fence(1, 1, 1).needed(annAttacks, "13 or over").needed("Ann: attack with the dagger", "15 or over")
	p := newPiste(t).teach(bo, "Royal Display")
	p.sheet(ann).Armour, p.Setup.HeatHours = "Plate mail", 2
	p.fence(1, 20, "Royal Display", 1, 20).needed(annAttacks, "13 or over").needed("Ann: save against paralysis", "15 or over")
}

func TestTheOffHandLeadsWhenTheSwordArmIsUseless(t *testing.T) {
	newPiste(t).twoBlades(ann).inflict(ann, "sword-arm-useless", 0).fence(11, 4, 1).needed("Ann: attack with the dagger", "11 or over").is(bo, "36 hp")
}

func styled(t *testing.T, style, main, off string) *piste {
	p := newPiste(t).arm(ann, main, off)
	p.entered[ann].Styles, p.Setup.Sides[ann].Style = []string{style}, style
	return p
}

func TestAStyleAddsToItsManoeuvreOnlyWhenThatWorks(t *testing.T) {
	for _, c := range []struct {
		style, weapon string
		plot, against duel.Plot
		with, without string
	}{
		{"Sword Cities fencing", "rapier", attacking("Stand Fast", "feint"), attacking("Stand Fast", "riposte"), "9", "11"},
		{"Majenkan knife fighting", "dagger", attacking("Stand Fast", "riposte"), attacking("Slide Left", "outside"), "11", "11"},
		{"Mintaran dueling", "sai", attacking("Press", "close"), plain, "8", "8"},
		{"Northern smashing style", "battle axe", attacking("Jump", "smash"), defending("parry"), "11", "10"},
		{"Dwarven style", "long sword", attacking("Jump", "wild"), plain, "8", "8"},
		{"Hobgoblin pole style", "spear", attacking("Stand Fast", "feint"), attacking("Stand Fast", "riposte"), "9", "11"},
	} {
		need := func(foe duel.Plot) string {
			p := styled(t, c.style, c.weapon, "").plot(c.plot, foe).reply(1, 9)
			for p.Pending.Open[0].Who != "Ann" {
				p.reply(1)
			}
			return p.Pending.Open[0].Hint
		}
		must.Equal(t, c.style, need(c.against), c.with+" or over")
		must.Equal(t, c.style+" against a plain plot", need(plain), c.without+" or over")
	}
	styled(t, "Dwarven style", "long sword", "").round(attacking("Jump", "wild"), defending("block"), 1, 1).needed("Ann: attack with the long sword", "10 or over")
	styled(t, "Mintaran dueling", "rapier", "").round(attacking("Press", "close"), plain, 1, 1).needed(annAttacks, "10 or over")
}

func TestStylesThatGuardOrPairBlades(t *testing.T) {
	styled(t, "Majenkan knife fighting", "dagger", "").fence(1, 1).needed(boAttacks, "12 or over")
	styled(t, "Sword Cities fencing", "rapier", "main-gauche").fence(1, 1, 1).needed(annAttacks, "11 or over").needed("Ann: attack with the main-gauche", "11 or over")
	styled(t, "Sword Cities fencing", "rapier", "dagger").fence(1, 1, 1).needed(annAttacks, "13 or over")
}

func TestStylesWithAnExtraAttack(t *testing.T) {
	styled(t, "Orion blade style", "long sword", "").fence(1, 1, 11, 2).needed("Ann: attack with the fist", "11 or over").is(bo, "38 hp")
	styled(t, "Orion blade style", "long sword", "dagger").fence(1, 1, 1).needed("Ann: attack with the fist", "")
	styled(t, "Drakarian pole style", "naginata", "").fence(1, 1, 11, 2).needed("Ann: attack with the fist", "11 or over").is(bo, "38 hp")
	styled(t, "Hobgoblin pole style", "naginata", "").fence(1, 1, 11, 6).needed("Ann: attack with the bo stick", "11 or over").is(bo, "34 hp")
	styled(t, "Hobgoblin pole style", "quarterstaff", "").fence(1, 1, 11, 6).told("6 quarterstaff")
	p := styled(t, "Orion blade style", "long sword", "")
	p.sheet(ann).Shield = true
	p.round(attacking("Stand Fast", "shield-punch"), plain, 1, 1).needed("Ann: attack with the fist", "")
}

func TestAStyleCanBeDroppedAndTakenUpByItsOtherName(t *testing.T) {
	p := styled(t, "Sword Cities fencing", "rapier", "main-gauche").begin()
	p.do(p.ChangeStyle(ann, ""))
	p.fence(1, 1, 1).needed(annAttacks, "13 or over").do(p.ChangeStyle(ann, "sword isles dueling"))
	p.fence(1, 1, 1).needed(annAttacks, "11 or over")
}

func TestAFreePunchCannotDisarm(t *testing.T) {
	plot := duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: "block", Attack: "disarm"}
	styled(t, "Orion blade style", "long sword", "").round(plot, plain, 11, 2, 1, 1).is(bo, "38 hp")
}

func TestEachStyleTakesOnlyItsWeapons(t *testing.T) {
	for style, weapons := range map[string][2][]string{
		"Sword Cities fencing":    {{"rapier", "sabre", "main-gauche"}, {"long sword", "dagger"}},
		"Majenkan knife fighting": {{"dagger", "sai", "jitte"}, {"rapier", "hatchet"}},
		"Mintaran dueling":        {{"jo", "sai", "rapier"}, {"horseman's pick", "quarterstaff", "hand axe"}},
		"Orion blade style":       {{"long sword", "bastard sword"}, {"battle axe", "dagger"}},
		"Northern smashing style": {{"claymore", "maul", "battle axe"}, {"long sword", "halberd"}},
		"Dwarven style":           {{"warhammer", "footman's pick", "two-handed sword", "scimitar"}, {"hatchet", "rapier"}},
		"Hobgoblin pole style":    {{"quarterstaff", "bo stick", "spear", "naginata"}, {"halberd", "club"}},
		"Drakarian pole style":    {{"quarterstaff", "military fork"}, {"long spear", "rapier"}},
	} {
		for _, weapon := range weapons[0] {
			styled(t, style, weapon, "").begin()
		}
		for _, weapon := range weapons[1] {
			p := styled(t, style, weapon, "")
			p.sheet(ann).Arms.Plus = 1
			refused(t, p.Begin(p.entered, p.set, ""), "Ann wields a "+weapon)
		}
	}
	p := styled(t, "Dwarven style", "scimitar", "")
	p.sheet(ann).Arms.Proficient = nil
	refused(t, p.Begin(p.entered, p.set, ""), "needs proficiency")
	refused(t, newPiste(t).begin().ChangeStyle(ann, "Mintaran dueling"), "has not learned")
}

func TestBothOfGalaywinsBlows(t *testing.T) {
	p := newPiste(t).arm(ann, "long sword", "").arm(bo, "bastard sword", "")
	thug, galaywin := p.sheet(ann), p.sheet(bo)
	thug.Level, thug.Str, thug.TypedAC, thug.HP, thug.MaxHP, thug.DP, thug.MaxDP = 3, 17, new(3), 14, 14, 21, 21
	galaywin.Level, galaywin.TypedAC, galaywin.Shield, galaywin.HP, galaywin.MaxHP, galaywin.DP, galaywin.MaxDP = 4, new(-2), true, 19, 19, 2, 36
	galaywin.Str, galaywin.StrPercent, galaywin.Arms.Specialty = 18, 100, "bastard sword"
	p.declare(ann, duel.Declaration{Called: "sword-arm"}).declare(bo, duel.Declaration{Called: "legs"})
	must.Equal(t, "Galaywin's numbed and useless", [2]int{p.Fighter(bo).Numbed(), p.Fighter(bo).Useless()}, [2]int{14, 5})
	must.Equal(t, "warning", p.CalledShotWarning(ann), "To numb Bo a blow must do more than 14, and short of a critical Ann can do at most 9.")
	p.fence(20, 7, 16, 7, 1).told("a natural 20 hits").is(bo, "13 hp")
	p.needed("Bo: called shot with the bastard sword", "14 or over").told("Legs: numbed").is(ann, "14 hp, leg-numb")
	must.Equal(t, "defence pools", [2]int{p.Fighter(ann).DP, p.Fighter(bo).DP}, [2]int{6, 0})
}

// calling aims Ann at a Bo who is numbed by more than 4, and made useless by 4 hit points.
func calling(t *testing.T, location string) *piste {
	p := newPiste(t).twoBlades(bo)
	p.sheet(bo).HP, p.sheet(bo).MaxHP, p.sheet(bo).Arms.Helm = 16, 16, true
	return p.declare(ann, duel.Declaration{Called: location})
}

func TestCalledShotsAtEveryLocation(t *testing.T) {
	for face, want := range []string{", blind", ", deaf", ", dizzy", "", ", blind, deaf", ", dizzy"} {
		p := calling(t, "head").plot(plain, plain).reply(1, 9, 15, 5, 7, face+1, 1).is(bo, "11 hp"+want)
		if face == 3 || face == 5 {
			p.told("Bo spends an attack getting up")
		}
	}
	calling(t, "sword-arm").fence(15, 4, 1, 1).is(bo, "12 hp").needed("Ann: initiative", "+5").needed("Ann: called shot with the rapier", "15 or over")
	calling(t, "sword-arm").fence(15, 5, 7, 1, 1).is(bo, "11 hp, sword-arm-numb, rapier dropped")
	calling(t, "off-arm").fence(15, 5, 7, 1).is(bo, "11 hp, off-arm-numb, dagger dropped")
	calling(t, "legs").fence(15, 5, 7, 18, 1).told("Bo spends an attack getting up").fence(11, 3, 18, 1).needed("Bo: DEX check to stay up", "17 or under")
	p := calling(t, "stun-points").fence(15, 5, 2, 1, 1).fence(1, 1, 1).needed(annAttacks, "9 or over").is(bo, "11 hp, winded")
	p.fence(1, 1, 1).is(bo, "11 hp")
}

func TestANumbingLastsToTheEndOfTheNextRound(t *testing.T) {
	p := calling(t, "stun-points")
	p.Fighter(bo).DP = 2
	p.fence(15, 5, 1, 1).is(bo, "13 hp, winded").fence(1, 1, 1).is(bo, "13 hp")
}

func TestOnlyOneAttackARoundIsCalled(t *testing.T) {
	newPiste(t).twoBlades(ann).declare(ann, duel.Declaration{Called: "legs"}).fence(1, 1, 1).needed("Ann: attack with the dagger", "11 or over")
}

func TestOnlyAWarriorsMediumOrLargeShieldCoversACalledShot(t *testing.T) {
	for _, c := range []struct {
		class, size, called string
		want                int
	}{{"fighter", "M", "legs", 4}, {"fighter", "L", "head", 9}, {"fighter", "S", "legs", 5}, {"fighter", "S", "", 4}, {"cleric", "M", "legs", 5}} {
		p := newPiste(t)
		p.sheet(bo).Class, p.sheet(bo).Shield, p.sheet(bo).Arms.ShieldSize = c.class, true, c.size
		must.Equal(t, c.class+c.size+c.called, p.begin().AC(bo, c.called).Total(), c.want)
	}
}

func TestAWithdrawalEscapesACalledShotUnlessItIsHindered(t *testing.T) {
	away := duel.Declaration{Stunt: duel.Withdraw}
	calling(t, "head").declare(bo, away).fence(11, 5).told("escapes the called shot").is(bo, "11 hp")
	calling(t, "head").declare(bo, away).plot(plain, plain).answer(9, 1).told("Ann cannot reach Bo")
	newPiste(t).declare(ann, away).declare(bo, duel.Declaration{Stunt: duel.Overbear}).fence().told("Bo cannot reach Ann")
	calling(t, "legs").inflict(bo, "stunned", 0).declare(bo, away).fence(1).needed("Ann: called shot with the rapier", "15 or over")
	newPiste(t).inflict(ann, "prone", 0).declare(ann, away).fence(11, 2).is(ann, "38 hp")
}

func TestAUselessLimbRecoversWhenItsDamageIsHealed(t *testing.T) {
	p := calling(t, "stun-points").fence(15, 5, 7, 1, 1)
	p.do(p.Cure(bo, 3))
	must.Equal(t, "the condition", p.Fighter(bo).Conditions[0].Describe(p.Rules.Melee, 2), "Struck on a nerve, half speed (+2 to be hit, 7 rounds left, or until 2 hp are healed)")
	p.do(p.Cure(bo, 9))
	p.is(bo, "16 hp")
	refused(t, p.Cure(bo, 1), "lost no hit points")

	p = calling(t, "stun-points").fence(15, 5, 7, 1, 1)
	p.do(p.Overrule(idOf(bo), d20.Ruling{HP: 16}, ""))
	p.is(bo, "16 hp")

	numbed := calling(t, "stun-points")
	numbed.Fighter(bo).DP = 2
	numbed.fence(15, 5, 1, 1).do(numbed.Cure(bo, 3))
	numbed.is(bo, "16 hp, winded")
}

func TestDizzinessTakesDexterityFromArmourClassAndTwoWeapons(t *testing.T) {
	p := newPiste(t).twoBlades(ann).inflict(ann, "dizzy", 1)
	must.Equal(t, "AC with DEX 17 down to 13", p.AC(ann, "").Total(), 8)
	p.fence(1, 1, 1).needed("Ann: attack with the dagger", "13 or over")
	must.Equal(t, "AC with DEX 10 down to 6", newPiste(t).inflict(bo, "dizzy", 1).AC(bo, "").Total(), 6)
}

func TestACriticalHitInjuresOnAFailedSave(t *testing.T) {
	for weapon, severity := range map[string]string{"dagger": "1d6", "rapier": "2d4", "halberd": "2d6"} {
		p := newPiste(t).arm(ann, weapon, "")
		p.Setup.Injuries = true
		p.plot(plain, plain).reply(1, 10)
		for p.Pending.Open[0].Who != "Ann" {
			p.reply(1)
		}
		must.Equal(t, "the severity of a "+weapon, p.reply(18, 2, 10).Pending.Open[0].Dice.String(), severity)
	}
	injuring := func() *piste { p := newPiste(t); p.Setup.Injuries = true; return p }
	injuring().fence(18, 3, 11, 1).is(bo, "34 hp")
	injuring().fence(17, 3, 1).is(bo, "37 hp")
	injuring().fence(18, 3, 10, 7, "injured", 1).is(bo, "34 hp, injured").told("a severity of 7")
	injuring().fence(18, 3, 10, 8, "sword-arm-useless", 1).is(bo, "34 hp, sword-arm-useless, rapier dropped")
}

func TestAnUnarmedStyleIsEnoughToReadAFoe(t *testing.T) {
	p := newPiste(t)
	p.reads, p.sheet(ann).Arms, p.sheet(bo).Arms = true, roster.Arms{Skills: []string{"unarmed combat"}}, roster.Arms{}
	must.Equal(t, "the ratings", [2]int{p.begin().Fighter(ann).Dueling.Total(), p.Fighter(bo).Dueling.Total()}, [2]int{8, 0})
}

func TestTheTwoWeaponStyleCombinesOnlyWithSomeDuelingStyles(t *testing.T) {
	for style, want := range map[string]int{"": 0, "Majenkan knife fighting": 0, "Mintaran dueling": 1, "Sword Cities fencing": -2} {
		p := newPiste(t).arm(ann, "main-gauche", "dagger")
		p.sheet(ann).Arms.Skills, p.entered[ann].Styles, p.Setup.Sides[ann].Style = []string{"two-weapon style"}, []string{style}, style
		_, toHit := p.begin().Fighter(ann).Line(p.Rules, false)
		must.Equal(t, style, toHit.Total(), want)
	}
}

func TestOnlySilverOrMagicHurtsADuelistWhoIsProof(t *testing.T) {
	against := func(nature rules.Nature, silver bool, plus int) *piste {
		p := newPiste(t).teach(ann, "Swift Sting")
		p.sheet(bo).Arms.Natures, p.sheet(ann).Arms.Silver, p.sheet(ann).Arms.Plus = []rules.Nature{nature}, silver, plus
		return p
	}
	p := against(rules.NeedsSilver, false, 0)
	must.Equal(t, "warnings", p.Setup.Warnings(p.entered, p.set), []string{"Ann cannot hurt Bo without silver."})
	p.fence(19, 1).told("no harm without silver").is(bo, "40 hp")
	against(rules.NeedsSilver, true, 0).fence(11, 3, 1).is(bo, "37 hp")
	against(rules.NeedsMagic, true, 0).fence(11, 1).told("no harm without magic").is(bo, "40 hp")
	against(rules.NeedsMagic, false, 1).fence(11, 3, 1).is(bo, "36 hp")
	against(rules.NeedsMagic, false, 0).declare(ann, duel.Declaration{Stunt: duel.LetFall}).fence(20, 1, 1, 20).is(bo, "40 hp, buried")
}
