package duel_test

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
)

const firstInitiative = "the first initiative of the duel"

func TestATieInTheFirstRoundIsRolledAgain(t *testing.T) {
	newDuel(t).plot(plain, plain).answer("initiative=4 4 5 4, attack=1 1").advantage(bo, firstInitiative)
}

func TestTheHolderOfTheAdvantageTakesTheLowerDie(t *testing.T) {
	newDuel(t).fence("attack=1 1").plot(plain, plain).answer("initiative=9 2, attack=11, damage=3, attack=1").is(bo, "37 hp").
		advantage(ann, firstInitiative)
}

func TestEqualDiceOrActingFirstOnTheHigherDieIsATurnabout(t *testing.T) {
	newDuel(t).fence("attack=1 1").plot(plain, plain).answer("initiative=4 4, attack=1 1").
		advantage(bo, "a turnabout, on equal dice")
	newDuel(t).arm(bo, "dagger", "").fence("attack=1 1").plot(plain, plain).answer("initiative=4 5, attack=1 1").
		advantage(bo, "a turnabout, by acting first with the higher die")
}

func TestMakingNoAttackRollGivesUpTheAdvantage(t *testing.T) {
	const why = "Ann makes no attack roll this round"
	newDuel(t).round(defending("parry"), plain, "attack=1").advantage(bo, why)
	newDuel(t).declare(ann, duel.Declaration{Stunt: d20.Withdraw}).fence("").advantage(bo, why)
	newDuel(t).inflict(ann, "prone", 0).fence("attack=1").advantage(bo, why)
	newDuel(t).inflict(ann, "cloaked", 0).fence("cloak=first, DEX=1, attack=1").advantage(bo, why)
	newDuel(t).declare(ann, duel.Declaration{Stunt: d20.Seize, StuntDetails: d20.StuntDetails{Item: "mug", Fixed: true}}).
		fence("STR=1, attack=1").advantage(bo, why)
	newDuel(t).round(defending("block"), plain, "attack=1, block=1").advantage(ann, firstInitiative)
}

func TestTheDefenderWinsTheAdvantageByForce(t *testing.T) {
	newDuel(t).round(plain, attacking("Stand Fast", "disarm"), "attack=1, disarm=16, keeping=1, feet=5").
		advantage(bo, "Ann is disarmed")
	newDuel(t).round(plain, attacking("Stand Fast", "trap"), "attack=1, trap=16, keeping=1, wresting=1 2").
		advantage(bo, "Ann has the main weapon trapped")
	newDuel(t).teach(bo, "Triramosian Trounce").fence("attack=1 19, pass=Triramosian Trounce, damage=1, STR=20").
		advantage(bo, "Ann is knocked down")
	newDuel(t).teach(bo, "Carbold's Charge").fence("attack=1 19, pass=Carbold's Charge, damage=1, STR=20, steps=1").
		advantage(bo, "Ann is forced to retreat").logged("driven back 3 steps")
	newDuel(t).arm(bo, "quarterstaff", "").round(plain, attacking("Duck", "trip"), "attack=1, trip=11, trial=4 3").
		advantage(bo, "Ann is tripped")
	newDuel(t).declare(bo, duel.Declaration{Stunt: d20.Overbear}).fence("attack=1, overbear=11, trial=10 9").
		advantage(bo, "Ann is overborne").is(ann, "40 hp, prone")
}

func TestARiposteStrikesSecond(t *testing.T) {
	newDuel(t).round(attacking("Stand Fast", "riposte"), plain, "attack=11, damage=3, attack=1").is(ann, "37 hp").
		advantage(ann, firstInitiative)
}

func TestSimultaneousBlowsBothLandEvenFromTheFallen(t *testing.T) {
	d := newDuel(t)
	d.sheet(ann).HP, d.sheet(bo).HP = 2, 2
	d.together(2, "attack=11, damage=3, attack=11, damage=4").is(ann, "-2 hp, senseless").is(bo, "-1 hp, senseless").
		advantage(ann, firstInitiative)
	must.Equal(t, "outcome", d.State.Outcome, duel.Draw)
}

func TestASimultaneousBlowLandsThoughItsWeaponIsStruckAway(t *testing.T) {
	newDuel(t).teach(ann, "Baronial Masquerade").together(2, "attack=19, pass=Baronial Masquerade, attack=11, damage=6").
		is(ann, "34 hp, quick, poised").is(bo, "40 hp, rapier dropped")
}

func TestOnlyTheBlowOfTheSameMomentEscapesAKnockdown(t *testing.T) {
	d := newDuel(t).twoBlades(ann).twoBlades(bo).teach(ann, "Triramosian Trounce")
	// Bo's rapier still lands, but the dagger's attack goes on getting up.
	d.together(4, "attack=19, pass=Triramosian Trounce, damage=1, STR=20, attack=11, damage=2, attack=1").is(ann, "38 hp").
		is(bo, "39 hp")
}

func TestTheFallenStrikeOnlyOnce(t *testing.T) {
	d := newDuel(t).twoBlades(ann).twoBlades(bo).teach(ann, "Draysean Double-Dive")
	d.sheet(bo).HP = 4
	d.together(4, "attack=19, pass=Draysean Double-Dive, damage=1 1, attack=11, damage=2").is(ann, "38 hp").is(bo, "0 hp, senseless")
}

func TestExtraAttacksFollowASimultaneousBlow(t *testing.T) {
	newDuel(t).teach(ann, "Ineredar's Rebuke").
		together(2, "attack=19, pass=Ineredar's Rebuke, damage=1, extra attacks=1, attack=11, damage=2, attack=11, damage=4").
		is(ann, "38 hp").is(bo, "35 hp")
}

func TestAttacksAlternateAndAnOddHalfFallsOnEvenRounds(t *testing.T) {
	d := newDuel(t).twoBlades(ann)
	d.sheet(ann).Level = 7
	d.fence("attack=1 1 1").fence("attack=9, damage=1, attack=11, damage=2, attack=9, damage=6, attack=9, damage=4").
		is(ann, "38 hp").is(bo, "29 hp")
}

func TestATieThatNeverBreaksGoesToTheFirstDuelist(t *testing.T) {
	ties := strings.Repeat("4 4 ", 1+ask.MaxRerolls)
	newDuel(t).plot(plain, plain).answer("initiative="+ties+", attack=1 1").advantage(ann, firstInitiative)
}

func TestADefenceInARoundWithNoAttackCostsNothingMore(t *testing.T) {
	d := newDuel(t).withHouseRules("[melee]\nwarrior_attacks = [{ from = 0, value = 1 }]")
	d.round(defending("block"), plain, "")
	must.Equal(t, "the round", d.State.Round, 2)
}
