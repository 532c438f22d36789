package d20_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/roster"
)

func script(name string, lines ...string) scenario { return scenario{name: name, script: lines} }

func to(terms d20.Terms) func(*bout) { return func(b *bout) { b.scene.Terms = terms } }

func inPublic(b *bout)       { b.scene.Public = true }
func musterPlaysAnn(b *bout) { b.ann.byMuster = true }

func musterPlaysBo(b *bout) {
	b.bo.byMuster = true
	b.bo.Sheet.Kind = roster.NPC
}

func annHas(hp int) func(*bout) { return func(b *bout) { b.ann.Sheet.HP = hp } }
func boHas(hp int) func(*bout)  { return func(b *bout) { b.bo.Sheet.HP = hp } }

func TestPassesAndStylesAreOffInAnOSRICMeleeByDefault(t *testing.T) {
	byDefault := func(b *bout) { b.set = standardSet }
	playAll(t, style("Mintaran dueling", "rapier", "", "Ann: rapier 11=19, damage 1d6=3; Bo: rapier 11", "Bo has 37 hp").
		with(knowing("Iron Lunge"), byDefault).only([]kind{osric}))
}

func TestACalledShotOpensAPassWhichTakesThePlaceOfItsEffect(t *testing.T) {
	// More than 4 damage numbs this Bo.
	frail := func(b *bout) { b.bo.Sheet.SetMaxHP(16) }
	called := func(name, round, bo string) scenario {
		return script(name, "Ann calls stun-points", round, bo).with(knowing("Swift Sting"), frail).only(bySouthSeas)
	}
	playAll(t,
		called("taken", "Ann: called shot 15=20, pass=Swift Sting, damage 1d6=6; Bo: rapier 13", "Bo has 10 hp, sword-arm-cut"),
		called("declined", "Ann: called shot 15=20, pass=hit, damage 1d6=3, useless 2d6=7; Bo: rapier 11", "Bo has 10 hp, winded"),
		called("not open", "Ann: called shot 15=19, damage 1d6=6, useless 2d6=7; Bo: rapier 11", "Bo has 10 hp, winded"),
	)
}

func TestAttacksThatAPassGrantsMayOpenAPassButNoneThatGrantsMore(t *testing.T) {
	const rebuke = "Ineredar's Rebuke"
	playAll(t,
		pass(rebuke, "Ann: *, damage 1d6=1, extra attacks 1d3=1, rapier 11=19, damage 1d6=2; Bo: rapier 11",
			"Log: is not open: an attack that a pass has granted can grant no more"),
		pass(rebuke, "Ann: *, damage 1d6=1, extra attacks 1d3=1, rapier 11=19, pass=Master Seal, damage 1d6=2; Bo: rapier 11",
			"Bo has 37 hp, marked").with(knowing("Master Seal")),
	)
}

func TestMustersFighterMaimsOrKillsWithAPassOnlyInAFightToTheDeath(t *testing.T) {
	for _, name := range []string{"Scarlet Veil", "Master Seal", "Surgeon's Knife", "Rhildric's Sentence"} {
		// She takes the critical hit.
		spares := script(name, "Ann: rapier 11=19, damage 1d6=3; Bo: rapier 11", "Bo has 34 hp").with(musterPlaysAnn, knowing(name))
		playAll(t, spares.with(to(d20.ToYielding)).only(bySouthSeas), spares.with(to(d20.ToDisarming)).only(bySouthSeas))
	}
	veil := func(name string, lines ...string) scenario {
		return script(name, lines...).with(musterPlaysAnn, knowing("Scarlet Veil"))
	}
	const takesAnEye = "Ann: rapier 11=19, damage 1d6=3; Bo: rapier 13"
	playAll(t,
		veil("first blood", "Ann: rapier 11=19, damage 1d6=3", "Log: critical hit").with(to(d20.ToFirstBlood)).only(bySouthSeas),
		veil("death", takesAnEye, "Bo has 37 hp, eye-lost").with(to(d20.ToDeath)).only(bySouthSeas),
		veil("no terms", takesAnEye, "Bo has 37 hp, eye-lost").only([]kind{osric}),
	)
}

func TestInPublicMustersFighterKeepsPassesUntilLifeIsAtStake(t *testing.T) {
	sting := func(name, bo, after string) scenario {
		return script(name, "Ann: rapier 11=16, damage 1d6=3; Bo: "+bo, "Bo has "+after).
			with(musterPlaysAnn, knowing("Swift Sting")).only(bySouthSeas)
	}
	const stung = "37 hp, sword-arm-cut"
	playAll(t,
		sting("private", "rapier 13", stung),
		sting("public", "rapier 11", "37 hp").with(inPublic, annHas(21)),
		sting("at half her hit points", "rapier 13", stung).with(inPublic, annHas(20)),
		sting("to the death", "rapier 13", stung).with(inPublic, to(d20.ToDeath)),
		pass("Swift Sting", "Ann: *, damage 1d6=3; Bo: rapier 13").with(musterPlaysAnn, inPublic, func(b *bout) { b.ann.AsksFirst = true }),
	)
}

func TestMustersFighterYieldsAtAQuarterOrUnarmedUnlessAFanaticOrFightingToTheDeath(t *testing.T) {
	hurt := func(name, round, bo string) scenario {
		return script(name, round, "Bo has "+bo).with(musterPlaysBo, boHas(12)).only(bySouthSeas)
	}
	const yields, fightsOn = "Ann: rapier 11=11, damage 1d6=2", "Ann: rapier 11=11, damage 1d6=2; Bo: rapier 11"
	playAll(t,
		hurt("to yielding", yields, "10 hp, yielded"),
		hurt("to disarming", yields, "10 hp, yielded").with(to(d20.ToDisarming)),
		hurt("stubborn", yields, "10 hp, yielded").with(func(b *bout) { b.bo.Stubborn = true }),
		hurt("above a quarter", "Ann: rapier 11=11, damage 1d6=1; Bo: rapier 11", "11 hp"),
		hurt("a fanatic", fightsOn, "10 hp").with(func(b *bout) { b.bo.Fanatic = true }),
		hurt("to the death", fightsOn, "10 hp").with(to(d20.ToDeath)),
		hurt("no terms", fightsOn, "10 hp").only([]kind{osric}),
		pass("Shattering Ram", "Ann: *; Bo: crushing blow 7=6", "Bo has 40 hp, rapier broken, yielded").
			with(musterPlaysBo).only(bySouthSeas),
	)
}

func TestWhoeverIsKnockedOutLivesEvenInAFightToTheDeath(t *testing.T) {
	sundown := pass("Malandran Sundown", "Ann: *, damage 1d6=1; Bo: CON check 2=3", "The end", "Bo has 39 hp, senseless")
	felled := script("felled", "Ann: rapier 11=11, damage 1d6=6", "The end", "Bo has -3 hp, senseless").with(boHas(3))
	playAll(t,
		sundown.with(to(d20.ToDeath)).only(bySouthSeas),
		sundown.with(musterPlaysBo),
		felled.with(musterPlaysBo, to(d20.ToDeath)).only(bySouthSeas),
	)
}

func TestAWeaponBreaksByItsMaterialAndWithItsMagic(t *testing.T) {
	for _, c := range []struct {
		weapon string
		plus   int
		need   string
	}{
		{"rapier", 0, "{7|6}"}, {"rapier", 1, "{5|4}"}, {"quarterstaff", 0, "13"}, {"quarterstaff", 3, "9"}, {"club", 0, "13"},
		{"belaying pin", 0, "13"}, {"bone dagger", 0, "16"}, {"stone dagger", 0, "17"}, {"sap", 0, "4"},
	} {
		armed := func(b *bout) {
			b.bo.wield(c.weapon, "")
			b.bo.Sheet.Arms.Plus = c.plus
			b.lead = 5
		}
		round := "Ann: *; Bo: crushing blow " + c.need + "=1, attack 11"
		playAll(t, pass("Shattering Ram", round, "Bo has 40 hp, "+c.weapon+" broken").with(armed))
	}
}

func TestPummellingGoesByClassAndLevelInEveryFight(t *testing.T) {
	trained := func(b *bout) { b.ann.Sheet.Arms.Skills = []string{"unarmed combat"} }
	playAll(t,
		script("a monk", "Ann: attack 11=11, damage 3d8=20; Bo: rapier 6", "Bo has 20 hp, 10 subdual").with(monk(19)),
		script("trained", "Ann: attack 11=11, damage 1d4=4; Bo: rapier 11", "Bo has 36 hp, 2 subdual").with(annWields(""), trained),
		script("untrained", "Ann: attack 11=11, damage 1d2=2; Bo: rapier 11", "Bo has 38 hp{|, 1 subdual}").with(annWields("")),
	)
}

func TestAShieldIsSacrificedInAnyMeleeButNotOnThePlot(t *testing.T) {
	shielded := func(b *bout) { b.bo.Sheet.Shield = true }
	playAll(t,
		script("a hit", "Ann: rapier 12=12, damage 1d6=3; Bo: sacrifice=yes, rapier 11", "Bo has 40 hp").with(shielded).only(inMelees),
		script("a hit", "Ann: rapier 12=12, damage 1d6=3; Bo: rapier 11", "Bo has 37 hp").with(shielded).only(onThePlot),
	)
}
