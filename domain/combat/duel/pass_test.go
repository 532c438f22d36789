package duel_test

import (
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
)

// pass has Ann open the round with a 19, which hits by 8, and take a pass.
func (p *piste) pass(name string, replies ...any) *piste {
	p.t.Helper()
	return p.teach(ann, name).fence(append([]any{19, name}, replies...)...)
}

func TestEveryPass(t *testing.T) {
	type r = []any
	cases := map[string]struct {
		twoBlades bool
		// replies follow the choice of the pass, to the end of the round.
		replies r
		ann, bo string
		// check is a question that the round must put, and need what it must ask for.
		check, need string
	}{
		"Tai Two-Step":            {true, r{3, 1, 9, 2}, "40 hp, dagger dropped", "35 hp", "Ann: throw of the dagger", "9 or over"},
		"Swift Sting":             {false, r{3, 12}, "", "37 hp, sword-arm-cut", boAttacks, "13 or over"},
		"Slow Counter-Step":       {true, r{1, 1}, "", "40 hp, off-balance", "Ann: attack with the dagger", "9 or over"},
		"Draysean Double-Dive":    {true, r{3, 2, 1}, "", "33 hp", "", ""},
		"Kiss of Steel":           {false, r{3, 5}, "", "37 hp", "Bo: CON check", "4 or under"},
		"Mirilannon Ironsnap":     {true, r{"second"}, "", "36 hp", "", ""},
		"Two-Handed Farewell":     {true, r{1, 1}, "", "30 hp", "Ann: attack with the dagger", "11 or over"},
		"Tai Block and Strike":    {true, r{15, 11}, "40 hp, quick", "36 hp", "", ""},
		"Legeidus Blurring Tower": {true, r{3, 1}, "", "37 hp, bewildered", "Ann: attack with the dagger", "9 or over"},
		"Draysean Necktie":        {true, r{3, 10, 5}, "", "37 hp, dying, 5 rounds", "Bo: level-based save", "11 or over"},

		"Adeli's Salute":      {false, r{3, 7}, "", "35 hp", "Bo: CON check", "6 or under"},
		"Carbold's Charge":    {false, r{3, 7, 2, 1}, "", "37 hp", "Bo: STR check", "6 or under"},
		"Baronial Masquerade": {false, r{"second", 1}, "40 hp, quick, poised", "40 hp, rapier dropped", "", ""},
		"Triramosian Trounce": {false, r{3, 7}, "", "37 hp", "Bo: STR check", "6 or under"},
		"Iron Lunge":          {false, r{3, 1}, "", "32 hp", "", ""},
		"Battle Royale":       {false, r{12, "second"}, "", "34 hp, fled", "Bo: save against paralysis", "13 or over"},
		"Shattering Ram":      {false, r{6, 1}, "", "40 hp, rapier broken", "Bo: the rapier against a crushing blow", "7 or over"},
		"Scarlet Veil":        {false, r{3, 1}, "", "37 hp, eye-lost", boAttacks, "13 or over"},
		"Sudden Squall":       {false, r{8, 1}, "", "26 hp", "", ""},
		"Surgeon's Knife":     {false, r{3, 10, 8}, "", "37 hp, dying, 8 rounds", "Bo: level-based save", "11 or over"},

		"Haolath Deathwish":      {false, r{3, 1}, "", "37 hp, side-cut", "", ""},
		"Rapier's Harvest":       {false, r{1}, "", "40 hp", "", ""},
		"Skabrae Panache":        {false, r{3, 10, "second"}, "", "37 hp, fled", "Bo: save against paralysis", "11 or over"},
		"Silk and Steel":         {false, r{3}, "", "37 hp", "", ""},
		"Master Seal":            {false, r{3, 1}, "", "37 hp, marked", "", ""},
		"Swordsman's Gambit":     {false, r{3, 6, 1}, "", "31 hp", "", ""},
		"Vamondan Slip":          {false, r{3, 1}, "40 hp, quick, poised", "37 hp", "", ""},
		"Ineredar's Rebuke":      {false, r{3, 2, 11, 1, 11, 2, 1}, "", "34 hp", "", ""},
		"Swashbuckler's Eyebrow": {false, r{1}, "", "34 hp, bloodied", boAttacks, "13 or over"},
		"Mendacan's Heartbreak":  {false, r{3, 10, 2}, "", "37 hp, dying, 2 rounds", "Bo: level-based save", "11 or over"},

		"Corsair's Handshake":   {false, r{7, "second", 1}, "", "40 hp, rapier dropped", "Bo: STR check", "6 or under"},
		"Paladin's Reverence":   {false, r{3, 1}, "", "37 hp, leg-cut", "", ""},
		"Swordsman's Slice":     {false, r{1}, "", "40 hp", "", ""},
		"Show of Force":         {false, r{"second", 7}, "", "40 hp", "Bo: DEX check", "6 or under"},
		"Royal Display":         {false, r{3, 12, "second"}, "", "37 hp, yielded", "Bo: save against paralysis", "13 or over"},
		"Knight's Accolade":     {false, r{3, 1}, "", "37 hp, sword-arm-gashed", boAttacks, "15 or over"},
		"Ediradonian Standoff":  {false, r{3, "hold"}, "40 hp, locking", "37 hp, locked", "", ""},
		"Malandran Sundown":     {false, r{5, 3}, "", "37 hp, senseless", "Bo: CON check", "2 or under"},
		"Honorbound's Courtesy": {false, r{"first", 3, 14, "second"}, "", "37 hp, rapier dropped, fled", "Bo: save against paralysis", "15 or over"},
		"Rhildric's Sentence":   {false, r{3, 10, 4, 71}, "", "19 hp, sword-arm-lost, rapier dropped, senseless, 4 hours", "Bo: system shock", "70 or under"},
	}
	passes := standard(t).Fencing.Passes
	must.Equal(t, "passes", len(passes), 40)
	for _, pass := range passes {
		t.Run(pass.Name, func(t *testing.T) {
			c, p := cases[pass.Name], newPiste(t)
			if c.twoBlades {
				p.twoBlades(ann)
			}
			if c.ann == "" {
				c.ann = "40 hp"
			}
			p.Setup.Sides[ann].Cloak = true
			p.pass(pass.Name, c.replies...).is(ann, c.ann).is(bo, c.bo).needed(c.check, c.need)
			must.Equal(t, "passes seen", p.State.Used, []duel.Use{{By: ann, Pass: pass.Name, Weapon: "rapier"}})
		})
	}
}

func TestAMadeCheckLeavesOnlyTheDamage(t *testing.T) {
	for name, face := range map[string]int{
		"Kiss of Steel": 4, "Carbold's Charge": 6, "Triramosian Trounce": 6, "Skabrae Panache": 11, "Royal Display": 13,
		"Surgeon's Knife": 11, "Mendacan's Heartbreak": 11, "Rhildric's Sentence": 11,
	} {
		newPiste(t).pass(name, 3, face, 11, 2).is(bo, "37 hp").is(ann, "38 hp")
	}
}

func (p *piste) offered() (values []string) {
	for _, o := range p.Pending.Open[0].Options {
		values = append(values, o.Value)
	}
	return values
}

func TestMirigosOpensEveryTierWithAFifteen(t *testing.T) {
	p := newPiste(t).teach(ann, "Adeli's Salute", "Iron Lunge", "Scarlet Veil", "Surgeon's Knife")
	p.sheet(ann).Level, p.sheet(bo).Level, p.sheet(bo).TypedAC = 11, 7, new(3)
	p.plot(plain, plain).reply(1, 9, 15).needed(annAttacks, "7 or over")
	must.Equal(t, "offered", p.offered(), []string{"Scarlet Veil", "hit", "Surgeon's Knife", "Iron Lunge", "Adeli's Salute"})
	// A fighter of level 7 saves on 10, and Mirigos is four levels higher.
	p.answer("Surgeon's Knife", 1, 13, 4).needed("Bo: level-based save", "14 or over").told("a hit by 8").is(bo, "39 hp, dying, 4 rounds")
}

func TestTheGMMayTypeTheLevelBasedSave(t *testing.T) {
	p := newPiste(t)
	p.Setup.Sides[bo].DeathSave = 5
	p.pass("Surgeon's Knife", 3, 5, 1).is(bo, "37 hp")
}

func TestEachTierOpensAtItsMarginAndOneLaterWithAnotherSword(t *testing.T) {
	for sword, basic := range map[string]int{"rapier": 16, "long sword": 17} {
		for face := basic - 1; face <= basic+3; face++ {
			p := newPiste(t).arm(ann, sword, "").teach(ann, "Adeli's Salute", "Iron Lunge", "Scarlet Veil", "Surgeon's Knife")
			p.plot(plain, plain).reply(1, 9, face)
			must.Equal(t, sword+" passes", max(len(p.offered())-1, 0), face-basic+1)
		}
	}
}

func TestAPassThatLacksItsNeedIsNotOfferedAndSaysWhy(t *testing.T) {
	unarmed := func(p *piste) { p.arm(bo, "", "") }
	for _, c := range []struct {
		passes, why string
		prepare     func(*piste)
	}{
		{"Tai Two-Step/Draysean Double-Dive/Two-Handed Farewell/Tai Block and Strike/Draysean Necktie", "it needs a weapon in each hand", func(*piste) {}},
		{"Silk and Steel", "it needs a cloak", func(*piste) {}},
		{"Sudden Squall", "there is nothing within reach", func(p *piste) { p.Setup.Bare = true }},
		{"Baronial Masquerade/Shattering Ram/Corsair's Handshake/Ediradonian Standoff", "the foe has no weapon", unarmed},
		{"Mirilannon Ironsnap", "it works on a foe with one weapon", func(p *piste) { p.twoBlades(bo) }},
		{"Swift Sting", "it was learned on the rapier", func(p *piste) { p.arm(ann, "estoc", "") }},
		{"Swift Sting", "passes work only on humanoids", func(p *piste) { unarmed(p); p.Setup.Sides[bo].Beast = true }},
	} {
		for name := range strings.SplitSeq(c.passes, "/") {
			p := newPiste(t).teach(ann, name)
			c.prepare(p)
			p.plot(plain, plain).reply(1, 9, 19, 1).told(name + " is not open: " + c.why)
		}
	}
}

func TestFirstAttackPassesAreShutOnALaterAttack(t *testing.T) {
	for _, name := range []string{"Tai Two-Step", "Draysean Double-Dive", "Tai Block and Strike"} {
		p := newPiste(t).twoBlades(ann).teach(ann, name)
		p.sheet(ann).Level = 13
		p.fence(1, 1, 15, 3, 1).told(name + " is not open: it must be the round's first attack")
	}
}

func TestTheDoubleDiveNeedsASecondAttackToSpend(t *testing.T) {
	p := newPiste(t).twoBlades(ann).teach(ann, "Draysean Double-Dive")
	p.round(defending("block"), plain, 16, 3, 1, 1).told("there is none left").is(bo, "37 hp")
}

func TestAHitIsAPassOrACriticalAndACalledShotOpensNoPass(t *testing.T) {
	newPiste(t).teach(ann, "Swift Sting").fence(19, "hit", 3, 1).is(bo, "34 hp")
	newPiste(t).teach(ann, "Swift Sting").declare(ann, duel.Declaration{Called: "legs"}).fence(20, 3, 1).is(bo, "34 hp")
}

func TestWoundsAddUpToTheirLimits(t *testing.T) {
	for _, c := range []struct {
		pass, wound string
		before      int
		replies     []any
		want        string
	}{
		{"Swift Sting", "sword-arm-cut", 4, []any{3, 1}, "37 hp, sword-arm-cut x5"},
		{"Swift Sting", "sword-arm-cut", 5, []any{3, 1}, "37 hp, sword-arm-cut x5, sword-arm-useless, rapier dropped"},
		{"Knight's Accolade", "sword-arm-gashed", 1, []any{3, 1}, "37 hp, sword-arm-gashed x2"},
		{"Knight's Accolade", "sword-arm-gashed", 2, []any{3, 1}, "37 hp, sword-arm-gashed x2, sword-arm-useless, rapier dropped"},
		{"Paladin's Reverence", "leg-cut", 4, []any{3, 1}, "37 hp, leg-cut x5"},
		{"Scarlet Veil", "eye-lost", 2, []any{3, 1}, "37 hp, eye-lost x2"},
		{"Haolath Deathwish", "side-cut", 2, []any{3, 1}, "37 hp, side-cut x3"},
		{"Haolath Deathwish", "side-cut", 3, []any{3, 1}, "34 hp, side-cut x3"},
		{"Paladin's Reverence", "leg-cut", 5, []any{3, 1}, "37 hp, leg-cut x5, leg-useless"},
	} {
		p := newPiste(t)
		p.sheet(bo).Wounds = []roster.Wound{{Condition: c.wound, Stacks: c.before}}
		p.pass(c.pass, c.replies...).is(bo, c.want)
		if c.wound == "side-cut" {
			must.Equal(t, "AC", p.AC(bo, "").Total(), 10)
		}
	}
}

func TestTimedConditionsRunOut(t *testing.T) {
	newPiste(t).pass("Slow Counter-Step", 1).fence(1, 1).needed(annAttacks, "9 or over").is(bo, "40 hp")
	newPiste(t).pass("Legeidus Blurring Tower", 3).fence(1).is(bo, "37 hp")
	newPiste(t).pass("Swashbuckler's Eyebrow", 1).fence(1, 1).is(bo, "34 hp, bloodied").fence(1, 1).needed(boAttacks, "13 or over").is(bo, "34 hp")
}

func TestAStunAfterTheFoeHasStruckCostsTheNextRound(t *testing.T) {
	p := newPiste(t).teach(ann, "Kiss of Steel")
	p.plot(plain, plain).answer(9, 1, 1, 19, "Kiss of Steel", 3, 5).is(bo, "37 hp, stunned").fence(1).is(bo, "37 hp")
}

func TestAWonInitiativeIsNotRolledAndItsBonusGoesOnOneAttack(t *testing.T) {
	p := newPiste(t).teach(ann, "Vamondan Slip")
	p.plot(plain, plain).answer(9, 1, 1, 19, "Vamondan Slip", 3)
	p.plot(plain, plain).answer(1, 1).needed(annAttacks, "9 or over").advantage(ann, "a turnabout, won by a pass").is(ann, "40 hp")
}

func TestABonusForTheNextAttackIsNeitherUsedNorLostInDefence(t *testing.T) {
	newPiste(t).inflict(bo, "poised", 0).round(plain, defending("block"), 1, 1).needed("Bo: block with the rapier", "12 or over").is(bo, "40 hp, poised")
	newPiste(t).inflict(bo, "poised", 0).round(plain, defending("counter-trap"), 1, 1, 1).needed("Bo: trap with the rapier", "16 or over").is(bo, "40 hp, poised")
}

func TestAThrowSetUpIsDroppedWithTheWeapon(t *testing.T) {
	newPiste(t).inflict(ann, "throwing", 0).fence(1, 1).needed(annAttacks, "11 or over")
}

func TestAThrownWeaponCarriesNoManoeuvre(t *testing.T) {
	p := newPiste(t).twoBlades(ann).inflict(ann, "throwing", 0)
	p.round(attacking("Stand Fast", "disarm"), plain, 9, 2, 1, 1).is(bo, "38 hp").is(ann, "40 hp, dagger dropped")
}

func TestCorsairsHandshakeEmptiesBothHandsAndBothCanBeFilledAgain(t *testing.T) {
	p := newPiste(t).twoBlades(bo).pass("Corsair's Handshake", 7, "second", 1, "second").is(bo, "40 hp, rapier dropped, dagger dropped")
	p.fence(1, "first", "first").is(bo, "40 hp")
}

func TestWaysOutOfAPin(t *testing.T) {
	const snap = "Mirilannon Ironsnap"
	newPiste(t).pass(snap, "first", 10).is(bo, "40 hp")
	newPiste(t).pass(snap, "first", 11, 7).is(bo, "40 hp, pinned").fence(1).is(bo, "34 hp")
	newPiste(t).pass(snap, "first", 11, 6).fence(1).is(bo, "34 hp, rapier broken")
}

func TestWaysOutOfLockedHilts(t *testing.T) {
	const lock = "Ediradonian Standoff"
	newPiste(t).pass(lock, 3, "step").is(ann, "40 hp, quick, poised").is(bo, "37 hp")
	newPiste(t).pass(lock, 3, "shove", 4).is(ann, "40 hp").is(bo, "37 hp")
	newPiste(t).pass(lock, 3, "shove", 5).is(bo, "37 hp, locked").fence("step", 1).is(ann, "40 hp").is(bo, "37 hp")
}

func TestFearAddsUpByTierForThoseWhoFightOn(t *testing.T) {
	p := newPiste(t).teach(ann, "Skabrae Panache").pass("Royal Display", 1, 1, "first", 1)
	p.fence(19, "Skabrae Panache", 1, 1, "first", 1).is(bo, "38 hp, afraid x3").needed(boAttacks, "14 or over")
	p.fence(1, 1).needed("Bo: initiative", "+7")
	p.do(p.Overrule(idOf(bo), d20.Ruling{HP: 38, Remove: []string{"afraid"}}, "remove fear"))
	p.is(bo, "38 hp")
}

func TestAnNPCFleesUnlessStubbornOrCornered(t *testing.T) {
	npc := func() *piste {
		p := newPiste(t)
		p.sheet(bo).Kind = roster.NPC
		return p
	}
	npc().pass("Skabrae Panache", 1, 1).is(bo, "39 hp, fled")
	p := npc()
	p.Setup.Cornered = true
	p.pass("Skabrae Panache", 1, 1).is(bo, "39 hp, yielded")
	p = npc()
	p.Setup.Sides[bo].Stubborn = true
	p.pass("Skabrae Panache", 1, 1, "first", 1).is(bo, "39 hp, afraid")
}

func TestADeathMoveCountsDownToDeathOrHealing(t *testing.T) {
	p := newPiste(t).pass("Surgeon's Knife", 3, 1, 3)
	refused(t, p.Close(), "Bo is dying")
	refused(t, p.Wait(ann, 1), "Ann is not dying")
	refused(t, p.Wait(bo, -1), "at least one round")
	p.do(p.Wait(bo, 2))
	p.is(bo, "37 hp, dying, 1 round")
	p.do(p.Wait(bo, 1))
	p.is(bo, "37 hp, dead")
	p.ApplyResults(bo, p.sheet(bo))
	must.Equal(t, "status", p.sheet(bo).Status, roster.Dead)

	p = newPiste(t).pass("Surgeon's Knife", 3, 1, 3)
	p.do(p.Heal(bo))
	p.is(bo, "37 hp, senseless").do(p.Close())
}
