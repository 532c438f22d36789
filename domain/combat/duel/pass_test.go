package duel_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// pass has Ann open the round with a 19, which hits by 8, and take a pass.
func (d *testDuel) pass(name string, script string) *testDuel {
	d.t.Helper()
	return d.teach(ann, name).fence("attack=19, pass=" + name + ", " + script)
}

func TestAMadeCheckLeavesOnlyTheDamage(t *testing.T) {
	for name, check := range map[string]string{
		"Kiss of Steel": "CON=4", "Carbold's Charge": "STR=6", "Triramosian Trounce": "STR=6", "Skabrae Panache": "save=11",
		"Royal Display":   "save=13",
		"Surgeon's Knife": "save=11", "Mendacan's Heartbreak": "save=11", "Rhildric's Sentence": "save=11",
	} {
		newDuel(t).pass(name, "damage=3, "+check+", attack=11, damage=2").is(bo, "37 hp").is(ann, "38 hp")
	}
}

func (d *testDuel) offered() (values []string) {
	for _, o := range d.Pending.Open[0].Options {
		values = append(values, o.Value)
	}
	return values
}

func TestMirigosOpensEveryTierWithAFifteen(t *testing.T) {
	d := newDuel(t).teach(ann, "Adeli's Salute", "Iron Lunge", "Scarlet Veil", "Surgeon's Knife")
	d.Setup.Terms = d20.ToDeath
	d.sheet(ann).Level = 11
	d.sheet(bo).Level = 7
	d.sheet(bo).TypedAC = new(3)
	d.plot(plain, plain).reply("initiative=1 9, attack=15").needed(annAttacks, "7 or over")
	must.Equal(t, "offered", d.offered(), []string{"Surgeon's Knife", "hit", "Scarlet Veil", "Iron Lunge", "Adeli's Salute"})
	// A fighter of level 7 saves on 10, and Mirigos is four levels higher.
	d.answer("pass=Surgeon's Knife, damage=1, save=13, rounds=4").needed("Bo: level-based save", "14 or over").
		logged("a hit by 8").is(bo, "39 hp, dying, 4 rounds")
}

func TestTheGMMayTypeTheLevelBasedSave(t *testing.T) {
	d := newDuel(t)
	d.Setup.Sides[bo].DeathSave = 5
	d.pass("Surgeon's Knife", "damage=3, save=5, attack=1").is(bo, "37 hp")
}

func TestEachTierOpensAtItsMarginAndOneLaterWithAnotherSword(t *testing.T) {
	for sword, basic := range map[string]int{"rapier": 16, "long sword": 17} {
		for face := basic - 1; face <= basic+3; face++ {
			d := newDuel(t).arm(ann, sword, "").teach(ann, "Adeli's Salute", "Iron Lunge", "Scarlet Veil", "Surgeon's Knife")
			d.plot(plain, plain).reply(fmt.Sprintf("initiative=1 9, attack=%d", face))
			must.Equal(t, sword+" passes", max(len(d.offered())-1, 0), face-basic+1)
		}
	}
}

func TestAPassThatLacksItsNeedIsNotOfferedAndSaysWhy(t *testing.T) {
	const forTwoBlades = "Tai Two-Step/Draysean Double-Dive/Two-Handed Farewell/Tai Block and Strike/Draysean Necktie"
	unarmed := func(d *testDuel) { d.arm(bo, "", "") }
	for _, c := range []struct {
		passes, why string
		prepare     func(*testDuel)
	}{
		{forTwoBlades, "it needs a weapon in each hand", func(*testDuel) {}},
		{"Silk and Steel", "it needs a cloak", func(*testDuel) {}},
		{"Sudden Squall", "there is nothing within reach", func(d *testDuel) { d.Setup.Bare = true }},
		{"Baronial Masquerade/Shattering Ram/Corsair's Handshake/Ediradonian Standoff", "the foe has no weapon", unarmed},
		{"Mirilannon Ironsnap", "it works on a foe with one weapon", func(d *testDuel) { d.twoBlades(bo) }},
		{"Swift Sting", "it was learned on the rapier", func(d *testDuel) { d.arm(ann, "estoc", "") }},
		{"Swift Sting", "passes work only on humanoids", func(d *testDuel) { d.arm(bo, "", "").Setup.Sides[bo].Beast = true }},
	} {
		for name := range strings.SplitSeq(c.passes, "/") {
			d := newDuel(t).teach(ann, name)
			c.prepare(d)
			d.plot(plain, plain).reply("initiative=1 9, attack=19, damage=1").logged(name + " is not open: " + c.why)
		}
	}
}

func TestFirstAttackPassesAreShutOnALaterAttack(t *testing.T) {
	for _, name := range []string{"Tai Two-Step", "Draysean Double-Dive", "Tai Block and Strike"} {
		d := newDuel(t).twoBlades(ann).teach(ann, name)
		d.sheet(ann).Level = 13
		d.fence("attack=1 1 15, damage=3, attack=1").logged(name + " is not open: it must be the round's first attack")
	}
}

func TestTheDoubleDiveNeedsASecondAttackToSpend(t *testing.T) {
	d := newDuel(t).twoBlades(ann).teach(ann, "Draysean Double-Dive")
	d.round(defending("block"), plain, "attack=16, damage=3, attack=1, block=1").logged("there is none left").is(bo, "37 hp")
}

func TestAHitIsAPassOrACritical(t *testing.T) {
	newDuel(t).teach(ann, "Swift Sting").fence("attack=19, pass=hit, damage=3, attack=1").is(bo, "34 hp")
}

func TestWoundsAddUpToTheirLimits(t *testing.T) {
	for _, c := range []struct {
		pass, wound string
		before      int
		replies     string
		want        string
	}{
		{"Swift Sting", "sword-arm-cut", 4, "damage=3, attack=1", "37 hp, sword-arm-cut x5"},
		{"Swift Sting", "sword-arm-cut", 5, "damage=3, attack=1", "37 hp, sword-arm-cut x5, sword-arm-useless, rapier dropped"},
		{"Knight's Accolade", "sword-arm-gashed", 1, "damage=3, attack=1", "37 hp, sword-arm-gashed x2"},
		{"Knight's Accolade", "sword-arm-gashed", 2, "damage=3, attack=1",
			"37 hp, sword-arm-gashed x2, sword-arm-useless, rapier dropped"},
		{"Paladin's Reverence", "leg-cut", 4, "damage=3, attack=1", "37 hp, leg-cut x5"},
		{"Scarlet Veil", "eye-lost", 2, "damage=3, attack=1", "37 hp, eye-lost x2"},
		{"Haolath Deathwish", "side-cut", 2, "damage=3, attack=1", "37 hp, side-cut x3"},
		{"Haolath Deathwish", "side-cut", 3, "damage=3, attack=1", "34 hp, side-cut x3"},
		{"Paladin's Reverence", "leg-cut", 5, "damage=3, attack=1", "37 hp, leg-cut x5, leg-useless"},
	} {
		d := newDuel(t)
		d.sheet(bo).Wounds = []roster.Wound{{Condition: c.wound, Stacks: c.before}}
		d.pass(c.pass, c.replies).is(bo, c.want)
		if c.wound == "side-cut" {
			must.Equal(t, "AC", d.AC(bo, "").Total(), 10)
		}
	}
}

func TestAWonInitiativeIsNotRolledAndItsBonusGoesOnOneAttack(t *testing.T) {
	d := newDuel(t).teach(ann, "Vamondan Slip")
	d.plot(plain, plain).answer("initiative=9 1, attack=1 19, pass=Vamondan Slip, damage=3")
	d.plot(plain, plain).answer("attack=1 1").needed(annAttacks, "9 or over").advantage(ann, "a turnabout, won by a pass").
		is(ann, "40 hp")
}

func TestABonusForTheNextAttackIsNeitherUsedNorLostInDefence(t *testing.T) {
	newDuel(t).inflict(bo, "poised", 0).round(plain, defending("block"), "attack=1, block=1").
		needed("Bo: block with the rapier", "12 or over").is(bo, "40 hp, poised")
	newDuel(t).inflict(bo, "poised", 0).round(plain, defending("counter-trap"), "trap=1, keeping=1, attack=1").
		needed("Bo: trap with the rapier", "16 or over").is(bo, "40 hp, poised")
}

func TestAThrowSetUpIsDroppedWithTheWeapon(t *testing.T) {
	newDuel(t).inflict(ann, "throwing", 0).fence("attack=1 1").needed(annAttacks, "11 or over")
}

func TestAThrownWeaponCarriesNoManoeuvre(t *testing.T) {
	d := newDuel(t).twoBlades(ann).inflict(ann, "throwing", 0)
	d.round(attacking("Stand Fast", "disarm"), plain, "throw=9, damage=2, attack=1 1").is(bo, "38 hp").
		is(ann, "40 hp, dagger dropped")
}

func TestCorsairsHandshakeEmptiesBothHandsAndBothCanBeFilledAgain(t *testing.T) {
	d := newDuel(t).twoBlades(bo).pass("Corsair's Handshake", "STR=7, ground=second, attack=1, ground=second").
		is(bo, "40 hp, rapier dropped, dagger dropped")
	d.fence("attack=1, ground=first, ground=first").is(bo, "40 hp")
}

func TestWaysOutOfAPin(t *testing.T) {
	const snap = "Mirilannon Ironsnap"
	newDuel(t).pass(snap, "pinned=first, STR=10").is(bo, "40 hp")
	newDuel(t).pass(snap, "pinned=first, STR=11, crushing=7").is(bo, "40 hp, pinned").fence("attack=1").is(bo, "34 hp")
	newDuel(t).pass(snap, "pinned=first, STR=11, crushing=6").fence("attack=1").is(bo, "34 hp, rapier broken")
}

func TestWaysOutOfLockedHilts(t *testing.T) {
	const lock = "Ediradonian Standoff"
	newDuel(t).pass(lock, "damage=3, hilts=step").is(ann, "40 hp, quick, poised").is(bo, "37 hp")
	newDuel(t).pass(lock, "damage=3, hilts=shove, STR=4").is(ann, "40 hp").is(bo, "37 hp")
	newDuel(t).pass(lock, "damage=3, hilts=shove, STR=5").is(bo, "37 hp, locked").fence("hilts=step, attack=1").is(ann, "40 hp").
		is(bo, "37 hp")
}

func TestFearAddsUpByTierForThoseWhoFightOn(t *testing.T) {
	d := newDuel(t).teach(ann, "Skabrae Panache").pass("Royal Display", "damage=1, save=1, fear=first, attack=1")
	d.fence("attack=19, pass=Skabrae Panache, damage=1, save=1, fear=first, attack=1").is(bo, "38 hp, afraid x3").
		needed(boAttacks, "14 or over")
	d.fence("attack=1 1").needed("Bo: initiative", "+7")
	d.succeed(d.Overrule(idOf(bo), d20.Ruling{HP: 38, Remove: []string{"afraid"}}, "remove fear"))
	d.is(bo, "38 hp")
}

func TestAnNPCFleesUnlessStubbornOrCornered(t *testing.T) {
	npc := func() *testDuel {
		d := newDuel(t)
		d.sheet(bo).Kind = roster.NPC
		return d
	}
	npc().pass("Skabrae Panache", "damage=1, save=1").is(bo, "39 hp, fled")
	d := npc()
	d.Setup.Cornered = true
	d.pass("Skabrae Panache", "damage=1, save=1").is(bo, "39 hp, yielded")
	d = npc()
	d.Setup.Sides[bo].Stubborn = true
	d.pass("Skabrae Panache", "damage=1, save=1, fear=first, attack=1").is(bo, "39 hp, afraid")
}

func TestADeathMoveCountsDownToDeathOrHealing(t *testing.T) {
	d := newDuel(t).pass("Surgeon's Knife", "damage=3, save=1, rounds=3")
	unaided := d.Clone()
	must.Succeed(t, unaided.Close())
	must.Equal(t, "Bo's fate if no help comes", unaided.Fighter(bo).Fate, d20.Dead)
	d20test.Refused(t, d.WaitOnDying(ann, 1), "Ann is not dying")
	must.Fail(t, d.WaitOnDying(bo, -1), entity.ErrOutOfRange)
	d.succeed(d.WaitOnDying(bo, 2))
	d.is(bo, "37 hp, dying, 1 round")
	d.succeed(d.WaitOnDying(bo, 1))
	d.is(bo, "37 hp, dead")
	d.Fighter(bo).ApplyResults(d.Rules.D20, d.sheet(bo))
	must.Equal(t, "status", d.sheet(bo).Status, roster.Dead)

	d = newDuel(t).pass("Surgeon's Knife", "damage=3, save=1, rounds=3")
	d.succeed(d.HealDying(bo))
	d.is(bo, "37 hp, senseless").succeed(d.Close())
}

func TestConditionsThatLeadRoundInACircleComeToAStop(t *testing.T) {
	d := newDuel(t).withHouseRules("[[melee.conditions]]\nid = 'marked'\nthen = 'marked'")
	d.inflict(ann, "marked", 0).inflict(ann, "marked", 0).is(ann, "40 hp, marked")
}
