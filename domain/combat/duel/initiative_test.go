package duel_test

import (
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/must"
)

const firstInitiative = "the first initiative of the duel"

func TestATieInTheFirstRoundIsRolledAgain(t *testing.T) {
	newPiste(t).plot(plain, plain).answer(4, 4, 5, 4, 1, 1).advantage(bo, firstInitiative)
}

func TestTheHolderOfTheAdvantageTakesTheLowerDie(t *testing.T) {
	newPiste(t).fence(1, 1).plot(plain, plain).answer(9, 2, 11, 3, 1).is(bo, "37 hp").advantage(ann, firstInitiative)
}

func TestTurnabouts(t *testing.T) {
	newPiste(t).fence(1, 1).plot(plain, plain).answer(4, 4, 1, 1).advantage(bo, "a turnabout, on equal dice")
	newPiste(t).arm(bo, "dagger", "").fence(1, 1).plot(plain, plain).answer(4, 5, 1, 1).advantage(bo, "a turnabout, by acting first with the higher die")
}

func TestMakingNoAttackRollGivesUpTheAdvantage(t *testing.T) {
	const why = "Ann makes no attack roll this round"
	newPiste(t).round(defending("parry"), plain, 1).advantage(bo, why)
	newPiste(t).declare(ann, duel.Declaration{Stunt: duel.Withdraw}).fence().advantage(bo, why)
	newPiste(t).inflict(ann, "prone", 0).fence(1).advantage(bo, why)
	newPiste(t).inflict(ann, "cloaked", 0).fence("first", 1, 1).advantage(bo, why)
	newPiste(t).declare(ann, duel.Declaration{Stunt: duel.Seize, Item: "mug", Fixed: true}).fence(1, 1).advantage(bo, why)
	newPiste(t).round(defending("block"), plain, 1, 1).advantage(ann, firstInitiative)
}

func TestTheDefenderWinsTheAdvantageByForce(t *testing.T) {
	newPiste(t).round(plain, attacking("Stand Fast", "disarm"), 1, 16, 1, 5).advantage(bo, "Ann is disarmed")
	newPiste(t).round(plain, attacking("Stand Fast", "trap"), 1, 16, 1, 1, 2).advantage(bo, "Ann has the main weapon trapped")
	newPiste(t).teach(bo, "Triramosian Trounce").fence(1, 19, "Triramosian Trounce", 1, 20).advantage(bo, "Ann is knocked down")
	newPiste(t).teach(bo, "Carbold's Charge").fence(1, 19, "Carbold's Charge", 1, 20, 1).advantage(bo, "Ann is forced to retreat").told("driven back 3 steps")
	newPiste(t).arm(bo, "quarterstaff", "").round(plain, attacking("Duck", "trip"), 1, 11, 4, 3).advantage(bo, "Ann is tripped")
	newPiste(t).declare(bo, duel.Declaration{Stunt: duel.Overbear}).fence(1, 11, 10, 9).advantage(bo, "Ann is overborne").is(ann, "40 hp, prone")
}

func TestARiposteStrikesSecond(t *testing.T) {
	newPiste(t).round(attacking("Stand Fast", "riposte"), plain, 11, 3, 1).is(ann, "37 hp").advantage(ann, firstInitiative)
}

func TestSimultaneousBlowsBothLandEvenFromTheFallen(t *testing.T) {
	p := newPiste(t)
	p.sheet(ann).HP, p.sheet(bo).HP = 2, 2
	p.together(2, 11, 3, 11, 4).is(ann, "-2 hp, senseless").is(bo, "-1 hp, senseless").advantage(ann, firstInitiative)
	must.Equal(t, "outcome", p.State.Outcome, duel.Draw)
}

func TestASimultaneousBlowLandsThoughItsWeaponIsStruckAway(t *testing.T) {
	newPiste(t).teach(ann, "Baronial Masquerade").together(2, 19, "Baronial Masquerade", 11, 6).is(ann, "34 hp, quick, poised").is(bo, "40 hp, rapier dropped")
}

func TestOnlyTheBlowOfTheSameMomentEscapesAKnockdown(t *testing.T) {
	p := newPiste(t).twoBlades(ann).twoBlades(bo).teach(ann, "Triramosian Trounce")
	// Bo's rapier still lands, but the dagger's attack goes on getting up.
	p.together(4, 19, "Triramosian Trounce", 1, 20, 11, 2, 1).is(ann, "38 hp").is(bo, "39 hp")
}

func TestTheFallenStrikeOnlyOnce(t *testing.T) {
	p := newPiste(t).twoBlades(ann).twoBlades(bo).teach(ann, "Draysean Double-Dive")
	p.sheet(bo).HP = 4
	p.together(4, 19, "Draysean Double-Dive", 1, 1, 11, 2).is(ann, "38 hp").is(bo, "0 hp, senseless")
}

func TestExtraAttacksFollowASimultaneousBlow(t *testing.T) {
	newPiste(t).teach(ann, "Ineredar's Rebuke").together(2, 19, "Ineredar's Rebuke", 1, 1, 11, 2, 11, 4).is(ann, "38 hp").is(bo, "35 hp")
}

func TestAttacksAlternateAndAnOddHalfFallsOnEvenRounds(t *testing.T) {
	p := newPiste(t).twoBlades(ann)
	p.sheet(ann).Level = 7
	p.fence(1, 1, 1).fence(9, 1, 11, 2, 9, 6, 9, 4).is(ann, "38 hp").is(bo, "29 hp")
}
